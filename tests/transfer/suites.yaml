# Test files as instructors write them. Unless a case gives its own programs, they test `mean`.
unguarded-main:
  tests: |
    import unittest
    from stats import mean
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)
    unittest.main()

its-own-runner:
  tests: |
    import unittest,sys
    from stats import mean
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)
    suite=unittest.TestLoader().loadTestsFromTestCase(T)
    r=unittest.TextTestRunner().run(suite)
    sys.exit(not r.wasSuccessful())

star-import-in-parameters:
  tests: |
    from stats import *
    import pytest
    @pytest.mark.parametrize('f,x',[(mean,[1,2])])
    def test_a(f,x):
        assert f(x)==1.5

second-choice-import:
  tests: |
    import unittest
    try:
        from stats import mean
    except ImportError:
        from stats_solution import mean
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)

optional-package:
  tests: |
    import unittest
    try:
        import colorama
    except ImportError:
        colorama=None
    from stats import mean
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)

in-a-package:
  tests: |
    import unittest
    from src.stats import mean
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)

from-src:
  tests: |
    import unittest
    from src import stats
    mean=stats.mean
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)

relative-import:
  tests: |
    import unittest
    from .stats import mean
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)
  beside:
    __init__.py: ''

named-like-a-standard-module:
  tests: |
    import unittest
    from statistics import mean
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)
  beside:
    statistics.py: |
      def mean(xs):
          if not xs:
              raise ValueError('empty')
          return sum(xs) / len(xs)

caplog:
  tests: |
    import logging
    from stats import f
    def test_a(caplog):
        with caplog.at_level(logging.INFO):
            f()
        assert 'hi' in caplog.text
  right: |-
    import logging
    def f(): logging.info('hi')
  wrong: 'def f(): pass'

capfd:
  tests: |
    from stats import f
    def test_a(capfd):
        f()
        assert capfd.readouterr().out=='hi\n'
  right: 'def f(): print(''hi'')'
  wrong: 'def f(): pass'

reads-the-source:
  tests: |
    import unittest,stats
    class T(unittest.TestCase):
        @unittest.skipUnless(hasattr(stats,'mean'),'x')
        def test_a(self):
            self.assertEqual(stats.mean([1,2]),1.5)
        def test_doc(self):
            import inspect
            self.assertIn('sum',inspect.getsource(stats.mean))
            self.assertIn('sum',open(stats.__file__).read())

module-named-by-a-constant:
  tests: |
    import importlib,unittest
    MODULE='stats'
    mean=importlib.import_module(MODULE).mean
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)

loaded-by-path:
  tests: |
    import importlib.util,unittest
    spec=importlib.util.spec_from_file_location('student','stats.py')
    m=importlib.util.module_from_spec(spec)
    spec.loader.exec_module(m)
    mean=m.mean
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)

exec-of-the-file:
  tests: |
    import unittest
    exec(open('stats.py').read())
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)

objects-as-parameters:
  tests: |
    import pytest
    from stats import P,S,RATE
    @pytest.mark.parametrize('p,q',[(P(1),P(2)),(P(RATE*2),P(5))])
    def test_a(p,q):
        assert p.up()==q
    @pytest.mark.parametrize('s',[S.A,S.B])
    def test_b(s):
        assert s.value
  right: |
    from enum import Enum
    from dataclasses import dataclass
    class S(Enum):
        A=1
        B=2
    @dataclass
    class P:
        x:int
        def up(self): return P(self.x+1)
    RATE=2
  wrong: |
    from enum import Enum
    from dataclasses import dataclass
    class S(Enum):
        A=1
        B=2
    @dataclass
    class P:
        x:int
        def up(self): return P(self.x-1)
    RATE=2

constants-as-parameters:
  tests: |
    import pytest
    from stats import P,RATE
    @pytest.mark.parametrize('n',[RATE,RATE+1])
    def test_a(n):
        assert P(n).up().x==n+1
  right: |
    from enum import Enum
    from dataclasses import dataclass
    class S(Enum):
        A=1
        B=2
    @dataclass
    class P:
        x:int
        def up(self): return P(self.x+1)
    RATE=2
  wrong: |
    from enum import Enum
    from dataclasses import dataclass
    class S(Enum):
        A=1
        B=2
    @dataclass
    class P:
        x:int
        def up(self): return P(self.x-1)
    RATE=2

data-in-a-folder:
  tests: |
    import json,pytest,pathlib
    from stats import mean
    D=json.loads((pathlib.Path(__file__).parent/'fixtures'/'cases.json').read_text())
    @pytest.mark.parametrize('a,b',D)
    def test_a(a,b): assert mean(a)==b
  beside:
    fixtures/cases.json: '[[[1,2],1.5]]'

numbered-data:
  tests: |
    import glob
    from stats import mean
    def test_a():
        for i in (1,2):
            assert mean([int(x) for x in open(f'input{i}.txt')])==1.5
  beside:
    input1.txt: |
      1
      2
    input2.txt: |
      2
      1

doctests-in-her-solution:
  tests: |
    def mean(xs):
        """
        >>> mean([1,2])
        1.5
        >>> mean([])
        Traceback (most recent call last):
        ...
        ValueError: empty
        """
        if not xs:
            raise ValueError('empty')
        return sum(xs) / len(xs)
    if __name__=="__main__":
        import doctest; doctest.testmod()
  file: sol.py

doctests-with-her-imports:
  tests: |
    import math
    DATA=[1,2]
    def mean(xs):
        """
        >>> math.isclose(mean(DATA),1.5)
        True
        """
        if not xs:
            raise ValueError('empty')
        return sum(xs) / len(xs)
  file: sol.py

doctest-options:
  tests: |
    """
    >>> from stats import mean
    >>> mean([1,1,2])
    1.33...
    """
    import doctest
    doctest.testmod(optionflags=doctest.ELLIPSIS)

doctests-in-markdown:
  tests: |
    # HW
    ```python
    >>> from stats import mean
    >>> mean([1,2])
    1.5
    ```
  file: README.md

exit-with-main:
  tests: |
    import stats,sys
    def check(a,b):
        assert a==b
    def main():
        check(stats.mean([1,2]),1.5)
        return 0
    if __name__=='__main__':
        sys.exit(main())

checker-defined-later:
  tests: |
    import stats
    def main():
        check(stats.mean([1,2]),1.5)
    def check(a,b):
        assert a==b
    assert stats.mean([1])==1
    main()

test-function-with-arguments:
  tests: |
    import stats
    def test(a,b):
        assert stats.mean(a)==b
    test([1,2],1.5)
    test([1],1)

caught-assert:
  tests: |-
    import stats,sys
    bad=0
    try:
        assert stats.mean([1,2])==1.5
        print('PASS')
    except AssertionError:
        print('FAIL');bad=1
    sys.exit(bad)

raised-assertion:
  tests: |
    import stats
    assert stats.mean([1])==1
    if stats.mean([1,2])!=1.5:
        raise AssertionError('no')

raises-in-a-script:
  tests: |
    import stats,pytest
    assert stats.mean([1])==1
    with pytest.raises(ValueError):
        stats.mean([])
  wrong: |
    def mean(xs):
        if not xs:
            raise KeyError('empty')
        return sum(xs) / len(xs)

her-own-stdin:
  tests: |
    import io,sys,contextlib
    sys.stdin=io.StringIO('3\n')
    o=io.StringIO()
    with contextlib.redirect_stdout(o):
        import stats
    assert o.getvalue()=='6\n'
  right: print(2*int(input()))
  wrong: print(2*input())

threads:
  tests: |
    import unittest,threading,time
    from stats import A
    class T(unittest.TestCase):
        def test_a(s):
            a=A()
            def go():
                a.add(1);time.sleep(.001)
            ts=[threading.Thread(target=go) for _ in range(100)]
            for t in ts:t.start()
            for t in ts:t.join()
            s.assertEqual(a.n,100)
  right: |-
    import threading
    class A:
        n=0
        l=threading.Lock()
        def add(s,k):
            with s.l: s.n+=k
  wrong: |-
    class A:
        n=0
        def add(s,k): pass

thread-pool:
  tests: |
    from stats import f
    def test_a(): assert f([1,2])==3
  right: |-
    from concurrent.futures import ThreadPoolExecutor
    def f(x):
        with ThreadPoolExecutor(2) as p: return sum(p.map(abs,x))
  wrong: 'def f(x): pass'

alarm:
  tests: |
    import signal,unittest
    from stats import mean
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)
        def setUp(s):
            signal.signal(signal.SIGALRM,lambda *a:1/0);signal.alarm(2)
        def tearDown(s): signal.alarm(0)

timed-sleep:
  tests: |
    import time,stats
    def test_a():
        t=time.time();stats.f();assert time.time()-t>=.05
  right: |-
    import time
    def f(): time.sleep(.06)
  wrong: 'def f(): pass'

import-inside-a-test:
  tests: |
    def test_a():
        from stats import mean
        assert mean([1,2])==1.5
  right: |-
    def mean(xs):
        if not xs:
            raise ValueError('empty')
        return sum(xs) / len(xs)
    print(mean([int(input())]))
  wrong: |
    def mean(xs):
        if not xs:
            raise ValueError('empty')
        return sum(xs) // len(xs)

a-beginner-s-ne:
  tests: |
    from stats import P
    def test_a(): assert P(1)==P(1) and P(1)!=P(2)
  right: |
    class P:
        def __init__(s,x): s.x=x
        def __eq__(s,o):
            if isinstance(o,P): return s.x==o.x
        def __ne__(s,o):
            if isinstance(o,P): return s.x!=o.x
  wrong: 'class P: pass'

mixin:
  tests: |
    import unittest
    from stats import mean
    class TestBase:
        def test_a(s): s.assertEqual(mean(s.d),1.5)
    class A(TestBase,unittest.TestCase): d=[1,2]

generated-methods:
  tests: |
    import unittest
    from stats import mean
    class T(unittest.TestCase): pass
    for i,(a,b) in enumerate([([1,2],1.5)]):
        setattr(T,f'test_{i}',lambda s,a=a,b=b:s.assertEqual(mean(a),b))

a-standard-module-in-its-place:
  tests: |
    import unittest
    from statistics import mean
    class T(unittest.TestCase):
        def test_a(self):
            self.assertEqual(mean([1,2]),1.5)
  refused: An empty program passes

her-solution-in-the-tests:
  tests: |
    def mean(xs):
        if not xs:
            raise ValueError('empty')
        return sum(xs) / len(xs)
    def test_a():
        assert mean([1,2])==1.5
  refused: An empty program passes
  file: sol.py

a-process:
  tests: |
    import subprocess,sys
    def test_a():
        r=subprocess.run([sys.executable,'stats.py'],input='3\n',capture_output=True,text=True)
        assert r.stdout.strip()=='6'
  refused: what the sandbox lacks

over-an-enum:
  tests: |
    import pytest
    from stats import Coin, worth
    @pytest.mark.parametrize('coin', Coin)
    def test_a(coin): assert worth(coin) == coin.value
  right: &coins |
    from enum import Enum
    class Coin(Enum):
        PENNY = 1
        DIME = 10
    NAMES, MOST = {1: 'PENNY', 10: 'DIME'}, 11
    def worth(coin): return coin.value
  wrong: &wrong-coins |
    from enum import Enum
    class Coin(Enum):
        PENNY = 1
        DIME = 10
    NAMES, MOST = {1: 'PENNY', 10: 'DIME'}, 11
    def worth(coin): return 1

over-an-enum-with-no-members:
  tests: |
    import pytest
    from stats import Coin, worth
    @pytest.mark.parametrize('coin', list(Coin), ids=lambda coin: coin.name)
    def test_a(coin): assert worth(coin) == coin.value
    @pytest.mark.skip
    @pytest.mark.parametrize('coin', list(Coin))
    def test_b(coin): assert False
  right: *coins
  wrong: |
    from enum import Enum
    class Coin(Enum): pass
    def worth(coin): pass

over-an-enum-and-more:
  tests: |
    import pytest, stats
    @pytest.mark.parametrize('coin, cents', [(stats.Coin['PENNY'], 1), *zip(stats.Coin, [1, 10]), pytest.param(0, 0, marks=pytest.mark.skip)])
    def test_a(coin, cents): assert stats.worth(coin) == cents
  right: *coins
  wrong: *wrong-coins

a-fixture-over-an-enum:
  tests: |
    import pytest
    from stats import *
    @pytest.fixture(params=[each for each in Coin.__members__.values()])
    def coin(request): return request.param
    class TestCoins:
        @pytest.mark.parametrize('times', [1, 2])
        def test_a(self, coin, times): assert worth(coin) * times == coin.value * times
  right: *coins
  wrong: *wrong-coins

over-an-enum-with-names:
  tests: |
    import pytest
    from stats import Coin, worth
    @pytest.mark.parametrize('coin', list(Coin), ids=['small', 'large'])
    def test_a(coin): assert worth(coin) == coin.value
    @pytest.mark.parametrize('cents', [pytest.param(1, id=Coin.PENNY.name)])
    def test_b(cents): assert worth(Coin(cents)) == cents
  right: *coins
  wrong: *wrong-coins

a-missing-file-with-a-known-name:
  tests: |
    import pytest
    from stats import size
    def test_a():
        assert size('n.txt') == 1
        with pytest.raises(FileNotFoundError): size('nowhere/n.txt')
  beside: {n.txt: a}
  right: 'def size(name): return len(open(name).read())'
  wrong: 'def size(name): return 1'

over-a-dictionary:
  tests: |
    import pytest
    from stats import Coin, NAMES, MOST, worth
    def test_a(): assert MOST
    @pytest.mark.parametrize('cents, name', NAMES.items())
    def test_b(cents, name): assert worth(Coin[name]) == cents
    @pytest.mark.parametrize('n', range(MOST))
    def test_c(n): assert n < 11
  right: *coins
  wrong: *wrong-coins

methods-made-from-an-enum:
  tests: &made-from-an-enum |
    import unittest
    from stats import Coin, worth
    class T(unittest.TestCase):
        def test_a(s): s.assertTrue(worth)
    for coin in Coin:
        setattr(T, f'test_{coin.name}', lambda s, coin=coin: s.assertEqual(worth(coin), coin.value))
  refused: put your solution beside the tests

methods-made-from-her-enum:
  tests: *made-from-an-enum
  beside: {stats.py: *coins}
  right: *coins
  wrong: *wrong-coins
