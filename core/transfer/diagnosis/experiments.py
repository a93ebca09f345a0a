"""Diagnosis by experiment: a belief is confirmed when the program, as its holder meant it, passes what failed."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from core.catalog.misconceptions import misconceptions
from core.sandbox.python import Limits
from core.transfer.diagnosis import slips
from core.transfer.diagnosis.beliefs import Rule, Spotter, rules
from core.transfer.diagnosis.case import Case, Lead, Pattern
from core.transfer.problems.grading import Verdict, judge, trial
from core.transfer.problems.messages import explain, fault_line
from core.transfer.problems.problem import Problem
from core.transfer.problems.programs import tidy
from core.values import Value, counted

EXPERIMENT = Limits(turns=20_000, fuel=3_000_000_000, seconds=3)
LEADS_A_RULE = 8
MAX_LEADS = 40
# Some rules compare every statement with every other, which is too slow past a few hundred lines.
MAX_NODES = 2_500


class Diagnosis(Value):
    kind: Literal["confirmed", "likely", "slip", "none"]
    misconception: str | None = None
    line: int | None = None
    fixed: int = 0
    """How many failing tests the experiment made pass."""
    failing: int = 0

    @property
    def headline(self) -> str:
        if self.misconception:
            belief = misconceptions()[self.misconception].belief
            opening = "You seem to believe" if self.kind == "confirmed" else "This is not certain, but you may believe"
            return f"{opening} that {belief}. Look at line {self.line}."
        return f"Look closely at line {self.line}." if self.kind == "slip" else ""

    @property
    def evidence(self) -> str:
        tests = counted(self.failing, "failing test")
        share = f"{self.fixed} of the {tests}" if self.fixed < self.failing else f"all {tests}"
        share = "the failing test" if self.failing == 1 else share
        return {
            "confirmed": f"We ran your program again as if that were true, and it passed {share}.",
            "likely": "The line has that pattern, but no experiment confirmed it.",
            "slip": f"One small change to that line makes {share} pass.",
            "none": "",
        }[self.kind]


class Feedback(Value):
    verdict: Verdict
    happened: str
    diagnosis: Diagnosis

    @property
    def message(self) -> str:
        return " ".join(filter(None, [self.happened, self.diagnosis.headline, self.diagnosis.evidence]))


@dataclass(frozen=True)
class Finding:
    misconception: str | None
    lead: Lead
    fixed: int
    """Failing tests that the rewrite passes; none if it breaks a test that passed."""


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


def diagnose(case: Case, known: Sequence[Rule]) -> Diagnosis:
    failing = len(case.verdict.results) - case.verdict.passes
    known = known if len(case.parents) <= MAX_NODES else ()
    leads = [(rule.belief, lead) for rule in known for lead in _leads(case, rule.spot)]
    leads.sort(key=lambda pair: (pair[1].telling, pair[1].pattern), reverse=True)
    # Fixing a test or two can be luck, so short of fixing them all, a belief needs more than a plain pattern.
    beliefs = [
        each
        for each in experiment(case, leads[:MAX_LEADS])
        if each.fixed == failing or each.lead.telling or (each.fixed and each.lead.pattern is Pattern.ODD)
    ]
    best = max(beliefs, key=lambda each: (each.fixed == failing, each.lead.telling, each.fixed), default=None)
    if not best:
        edits = experiment(case, [(None, lead) for lead in slips.candidates(case)], slips.SEARCH)
        edits = [each for each in edits if each.fixed == failing or each.lead.pattern is not Pattern.ORDINARY]
        slip = max(edits, key=lambda each: each.fixed, default=None)
        if slip and slip.fixed:
            return Diagnosis(kind="slip", line=slip.lead.line, fixed=slip.fixed, failing=failing)
    if best:
        kind: Literal["confirmed", "likely"] = "confirmed" if best.fixed else "likely"
        line = best.lead.line
        return Diagnosis(kind=kind, misconception=best.misconception, line=line, fixed=best.fixed, failing=failing)
    return Diagnosis(kind="none", line=fault_line(case.code, case.verdict.fault) if case.verdict.fault else None)


def assess(problem: Problem, code: str, known: Sequence[Rule] = ()) -> Feedback:
    """The verdict on a practice attempt, with what it shows about the learner's thinking."""
    code = tidy(code)
    verdict = judge(problem, code)
    diagnosis = Diagnosis(kind="none")
    if verdict.first_failure and code.split() != problem.starting_code.split():
        try:
            diagnosis = diagnose(Case(problem, code, verdict), known or rules())
        except Exception as error:
            # An expression can parse and still be too deep to walk. No fault in a rule may cost the verdict.
            logging.getLogger(__name__).warning("No diagnosis: %s", type(error).__name__)
    return Feedback(verdict=verdict, happened=explain(code, verdict), diagnosis=diagnosis)
