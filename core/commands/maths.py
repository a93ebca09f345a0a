"""Mathematics from a terminal."""

from core.commands.console import Json, say, typed_lines


def explain(as_json: Json = False) -> None:
    """Explain answers. Each line of standard input holds a problem, a tab and an answer."""
    from core.maths import explaining

    for line in typed_lines():
        problem, _, answer = line.partition("\t")
        found = explaining.explain(problem.strip(), answer.strip())
        detail = found.message or ", ".join(found.beliefs)
        fields = found.model_dump(exclude={"working"}) | {"working": [each.text for each in found.working]}
        say(as_json, f"{found.status:12}{problem} → {answer}  {detail}".rstrip(), **fields)
