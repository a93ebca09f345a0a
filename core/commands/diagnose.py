"""Diagnose's command."""

from core.commands.console import Json, say, typed_lines


def ask(scenario: str, as_json: Json = False) -> None:
    """Put questions, one a line on standard input, to all four learners of a scenario."""
    from core.diagnose.interview import interview
    from core.diagnose.scenario import shipped_scenario

    for heard in interview(shipped_scenario(scenario), typed_lines()):
        lines = [f"{heard.question}  [{heard.kind}, {heard.bits:.2f} bits]", f"Read as: {heard.understood}"]
        lines += [f"{belief}: {text}" for belief, text in heard.replies.items() if heard.kind != "unread"]
        say(as_json, "\n    ".join(lines), **heard.model_dump())
