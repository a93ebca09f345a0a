"""Create's command."""

from core.commands.console import Json, say, typed_lines


def make(as_json: Json = False) -> None:
    """Publish a manipulative for each sentence on standard input."""
    from core.create.publishing import making
    from core.llm.gateway import model_for
    from core.store.visitors import OPERATOR

    for sentence in typed_lines():
        made = making.share(OPERATOR, making.make(OPERATOR, sentence, model=model_for(OPERATOR)))
        item, path = made.item if made.link else None, made.link.path if made.link else None
        status = "no_match" if made.status == "failed" else made.status
        say(
            as_json,
            f"{status}  {sentence}\n    {made.message} {path or ' '.join(made.nearest)}",
            sentence=sentence,
            status=status,
            source=made.source if item else None,
            standard=item.standard if item else None,
            path=path,
            gates=[gate.model_dump() for gate in made.gates],
            item=item.id or None if item else None,
            misconception=item.misconception or None if item else None,
            question=item.prediction.ask if item else None,
            nearest=made.nearest,
            message=made.message,
        )
