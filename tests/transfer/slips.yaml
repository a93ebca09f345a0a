wrong-comparison:
  tests: {"adult(18)": true, "adult(17)": false}
  line: 2
  has: |
    def adult(age):
        return age > 18

misspelt-name:
  tests: {"double(2)": 4}
  line: 3
  has: |
    def double(n):
        result = n * 2
        return reslut

missing-colon:
  tests: {"sign(1)": 1, "sign(-1)": 0}
  line: 2
  has: |
    def sign(n):
        if n > 0
            return 1
        return 0

unclosed-bracket:
  tests: {"spread([1, 4])": 3}
  line: 2
  has: |
    def spread(items):
        low = min(items
        return max(items) - low

wrong-direction:
  tests: {"top([1, 3, 2], 2)": [3, 2], "top([5, 9], 1)": [9]}
  line: 2
  has: |
    def top(items, k):
        ranked = sorted(items)
        return ranked[:k]

wrong-end:
  tests: {"least([3, 1, 2])": 1}
  line: 2
  has: |
    def least(items):
        return sorted(items)[-1]

overlooked-empty:
  tests: {"lead([])": 0, "lead([-1])": 0, "lead([2])": 2}
  line: 2
  has: |
    def lead(items):
        if items[0] < 0:
            return 0
        return items[0]

stray-update:
  tests: {"count(3)": 3}
  line: 6
  has: |
    def count(n):
        done = 0
        while done < n:
            print(done)

        done += 1
        return done
