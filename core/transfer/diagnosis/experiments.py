"""Diagnosis by experiment: a belief is confirmed when the program, as its holder meant it, passes what failed."""

import ast
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import islice

from core.sandbox.python import Limits
from core.transfer.diagnosis import slips
from core.transfer.diagnosis.beliefs import Rule, Spotter, rules
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.diagnosis.feedback import Diagnosis, Feedback
from core.transfer.diagnosis.slips.retyping import readable
from core.transfer.problems.grading import judge, trial
from core.transfer.problems.messages import explain, fault_line
from core.transfer.problems.problem import Problem
from core.transfer.problems.programs import parse, tidy

EXPERIMENT = Limits(turns=20_000, fuel=3_000_000_000, seconds=3, hasty=True)
LEADS_A_RULE = 8
MAX_LEADS = 40
REPAIRS = 3
MISUSED_VALUE = ("TypeError", "ValueError")
# Some rules compare every statement with every other, which is too slow past a few hundred lines.
MAX_NODES = 2_500


@dataclass(frozen=True)
class Finding:
    misconception: str | None
    lead: Lead
    fixed: int
    """Failing tests that the rewrite passes; none if it breaks a test that passed."""
    cured: bool = False
    """The rewrite ends a crash, though the tests still fail for another reason."""


def experiment(case: Case, leads: Sequence[tuple[str | None, Lead]], limits: Limits = EXPERIMENT) -> list[Finding]:
    rewrites = list({lead.rewrite: None for _, lead in leads if lead.rewrite})
    before = [result.passed for result in case.verdict.results]
    fixed = {
        rewrite: sum(after) - sum(before) if all(now or not was for was, now in zip(before, after, strict=True)) else 0
        for rewrite, after in zip(rewrites, trial(case.problem, rewrites, case.problem.tests, limits), strict=True)
    }
    return [Finding(name, lead, fixed.get(lead.rewrite or "", 0)) for name, lead in leads]


def _leads(case: Case, spot: Spotter) -> list[Lead]:
    """A rule's first few leads, and then all of them at once: a belief is seldom held on one line only."""
    found = list(islice(spot(case), MAX_LEADS))
    leads = sorted(found, key=lambda lead: not lead.telling)[:LEADS_A_RULE]
    edits = [edit for lead in found for edit in lead.edits]
    if edits and len(found) > 1:
        leads.append(case.lead(*edits, line=leads[0].line, telling=leads[0].telling, pattern=leads[0].pattern))
    return leads


def _failing(case: Case) -> int:
    return len(case.verdict.results) - case.verdict.passes


def _shape(program: str | None) -> list[str]:
    tree = parse(program or "")
    return [line for line in ast.unparse(tree).splitlines() if line.strip() != "pass"] if tree else []


def _belief(case: Case, known: Sequence[Rule]) -> tuple[Finding | None, Finding | None]:
    """The belief that the evidence supports; and one that fixes only some tests, which may be luck."""
    known = known if len(case.parents) <= MAX_NODES else ()
    leads = [(rule.belief, lead) for rule in known for lead in _leads(case, rule.spot)]
    leads.sort(key=lambda pair: (pair[1].telling, pair[1].pattern), reverse=True)
    found, failing = experiment(case, leads[:MAX_LEADS]), _failing(case)
    supported = [
        each
        for each in found
        if each.fixed == failing or each.lead.telling or (each.fixed and each.lead.pattern is Pattern.ODD)
    ]
    best = max(supported, key=lambda each: (each.fixed == failing, each.lead.telling, each.fixed), default=None)
    return best, max((each for each in found if each.fixed), key=lambda each: each.fixed, default=None)


def _cure(case: Case, known: Sequence[Rule], repairs: int) -> Finding | None:
    """A program that crashes shows its writer no output, so it often has further faults that no repair here finds.

    An odd pattern is still the cause of the crash if, once such patterns are rewritten, every test runs to its end.
    """
    fault = case.verdict.fault
    if not (repairs and fault and fault.line and fault.kind in MISUSED_VALUE) or len(case.parents) > MAX_NODES:
        return None
    leads = ((rule.belief, lead) for rule in known for lead in _leads(case, rule.spot))
    odd = ((belief, lead) for belief, lead in leads if lead.telling or lead.pattern is Pattern.ODD)
    for belief, lead in islice(odd, LEADS_A_RULE):
        after = _after(case, lead.rewrite) if lead.rewrite else case
        if after.verdict.passes < case.verdict.passes or after.raised(fault.kind, fault.message):
            continue
        others = [rule for rule in known if rule.belief != belief]
        skipped = [each.fault for each in after.verdict.skipped]
        crashes = any((each.line or each.is_limit) and each not in skipped for each in after.faults)
        if not crashes or _cure(after, others, repairs - 1):
            return Finding(belief, lead, 0, cured=True)
    return None


def _unrivalled(case: Case, belief: Finding) -> Finding:
    """A repair that passes is not yet a belief. If an everyday slip explains as much, only its line is said."""
    if belief.lead.telling or belief.lead.pattern is Pattern.ODD:
        return belief
    rivals = experiment(case, [(None, lead) for lead in slips.rivals(case)], slips.SEARCH)
    own = _shape(belief.lead.rewrite)
    return next((each for each in rivals if each.fixed >= belief.fixed and _shape(each.lead.rewrite) != own), belief)


def _slip(case: Case, leads: list[Lead]) -> Finding | None:
    found = experiment(case, [(None, lead) for lead in leads], slips.SEARCH)
    found = [each for each in found if each.fixed == _failing(case) or each.lead.pattern is not Pattern.ORDINARY]
    return max((each for each in found if each.fixed), key=lambda each: each.fixed, default=None)


def _after(case: Case, rewrite: str) -> Case:
    return Case(case.problem, rewrite, judge(case.problem, rewrite, EXPERIMENT), case.classmates)


def _symptom(case: Case) -> object:
    failure, fault = case.verdict.first_failure, case.verdict.fault
    outcome = failure and failure.outcome
    return failure and failure.test, fault and (fault.kind, fault.message), outcome and (outcome.shown, outcome.output)


def _after_a_slip(case: Case, known: Sequence[Rule], slip: Finding, found: Finding) -> Finding:
    """A slip's repair is a guess, and can make a pattern that the learner never wrote. Then only the line is said."""
    if not found.misconception or found.lead.telling:
        return found
    lines = {lead.line for rule in known if rule.belief == found.misconception for lead in _leads(case, rule.spot)}
    return found if found.lead.line in lines - {slip.lead.line} else replace(found, misconception=None)


def _owner(case: Case, line: int) -> str | None:
    return next((name for name, each in case.functions.items() if each.lineno <= line <= (each.end_lineno or 0)), None)


def _findings(case: Case, known: Sequence[Rule], repairs: int) -> tuple[list[tuple[Finding, int]], bool]:
    """Real programs hold several faults, so each repair is applied and the rest diagnosed again.

    Each finding comes with the tests that were failing then. The flag is whether the repairs together pass them all.
    """

    def followed(first: Finding) -> tuple[list[tuple[Finding, int]], bool]:
        failing, rewrite = _failing(case), first.lead.rewrite
        if first.fixed == failing or not rewrite or (first.fixed and repairs == 1):
            return [(first, failing)], first.fixed == failing
        repaired = _after(case, rewrite)
        if not first.fixed and _symptom(repaired) == _symptom(case):
            return [], False  # However telling its pattern, it is not about this failure.
        sound = repairs > 1 and repaired.verdict.passes >= case.verdict.passes
        later, whole = _findings(repaired, known, repairs - 1) if sound else ([], False)
        first = replace(first, fixed=first.fixed or failing * whole)
        later = [(_on_line(each, rewrite, case.code), count) for each, count in later]
        if not first.misconception and not case.verdict.unreadable:
            later = [(_after_a_slip(case, known, first, each), count) for each, count in later if each.fixed]
        return [(first, failing), *later], whole

    belief, partial = _belief(case, known)
    if belief and (chain := followed(_unrivalled(case, belief)))[0]:
        return chain
    # One that fixes only some tests is no luck if the rest fail for reasons of their own, in other functions.
    if partial and len(case.functions) > 1 and (chain := followed(_unrivalled(case, partial)))[1]:
        owners = [_owner(case, each.lead.line) for each, _ in chain[0]]
        if owners.count(owners[0]) == 1:
            return chain
    slip = _slip(case, slips.small_edits(case))
    if case.verdict.unreadable and not slip and (mended := next(readable(case), None)):
        slip = Finding(None, mended, 0)
    first = slip or _cure(case, known, min(repairs, 2))
    first = first or (_slip(case, slips.borrowed_edits(case)) if repairs == REPAIRS else None)
    return followed(first) if first else ([], False)


def _on_line(finding: Finding, repaired: str, original: str) -> Finding:
    """With its line counted in the program as it was before a repair."""
    line = finding.lead.line - 1
    blocks = SequenceMatcher(None, repaired.split("\n"), original.split("\n"), autojunk=False).get_opcodes()
    before = next(
        (min(old + line - new, max(old, end - 1)) for _, new, stop, old, end in blocks if new <= line < stop), line
    )
    return replace(finding, lead=replace(finding.lead, line=min(before, original.count("\n")) + 1))


def diagnose(case: Case, known: Sequence[Rule]) -> list[Diagnosis]:
    """A confirmed belief comes first, unless the program cannot be read at all."""
    found = [
        Diagnosis(
            kind="slip" if not each.misconception else "confirmed" if each.fixed or each.cured else "likely",
            misconception=each.misconception,
            line=each.lead.line,
            fixed=each.fixed,
            failing=failing,
        )
        for each, failing in _findings(case, known, REPAIRS)[0]
    ]
    if not case.verdict.unreadable:
        found.sort(key=lambda each: each.kind != "confirmed")
    if not found and case.verdict.fault:
        return [Diagnosis(kind="none", line=fault_line(case.code, case.verdict.fault))]
    return found


def assess(
    problem: Problem, code: str, known: Sequence[Rule] | None = None, classmates: Callable[[], Sequence[str]] = tuple
) -> Feedback:
    """The verdict on an attempt, with what it shows about the learner's thinking. With no rules, only the verdict."""
    code = tidy(code)
    verdict, found = judge(problem, code), []
    beyond_repair = verdict.loading.fault and verdict.loading.fault.is_limit
    if known != () and verdict.first_failure and not beyond_repair and code.split() != problem.starting_code.split():
        try:
            found = diagnose(Case(problem, code, verdict, classmates), rules() if known is None else known)
        except Exception as error:
            # An expression can parse and still be too deep to walk. No fault in a rule may cost the verdict.
            logging.getLogger(__name__).warning("No diagnosis: %s", type(error).__name__)
    first, *others = found or [Diagnosis(kind="none")]
    return Feedback(verdict=verdict, happened=explain(code, verdict), diagnosis=first, others=tuple(others))
