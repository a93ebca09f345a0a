"""`chalkproof list`: what ships, as rows. Each kind imports only its own tool."""

from typing import Any


def listing(kind: str) -> list[dict[str, Any]]:
    match kind:
        case "scenarios":
            from core.diagnose.scenario import scenarios

            return [
                {
                    "id": name,
                    "title": each.script.title,
                    "beliefs": each.beliefs,
                    "sound": each.script.sound,
                    "subject": each.script.subject,
                }
                for name, each in scenarios().items()
            ]
        case "manipulatives":
            from core.create.library import library

            return [
                each.model_dump(include={"id", "title", "sentence", "misconception", "standard"})
                for each in library().values()
            ]
        case "concepts":
            from core.transfer.problems.concepts import concepts

            return [
                each.model_dump(include={"id", "title", "misconception"})
                | {
                    "practice": [problem.id for problem in each.practice],
                    "transfer": [problem.id for problem in each.transfer],
                }
                for each in concepts().values()
            ]
        case "lessons":
            from core.classroom.plans.plan import plans

            return [each.model_dump(include={"id", "title", "manipulative"}) for each in plans().values()]
    from core.catalog.misconceptions import misconceptions

    return [each.model_dump(exclude={"hints"}) for each in misconceptions().values()]
