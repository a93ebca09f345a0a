"""Every call to a language model goes through `Model`, which either returns a checked value or raises `Fallback`."""

import json
import re
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, SecretStr, ValidationError

from core.llm.budget import Reservation
from core.settings import settings
from core.store.visitors import Visitor
from core.values import Refused, Value

if TYPE_CHECKING:
    from openai import OpenAI

Shape = TypeVar("Shape", bound=BaseModel)
T = TypeVar("T")
MODERATION_SECONDS = 10
# What the service wraps around a prompt, in tokens, at the very most.
FRAMING = 200
# The models that take an effort of low or medium. The others answer 400 to it; left out, it is the model's default.
REASONS = re.compile(r"(?!o1-mini|.*(?:chat|pro\b|search|preview))(?:gpt-[5-9]|o[1-9])")


class Fallback(Exception):
    """Why the model's work cannot be used, as a clause: "it took too long"."""

    def __init__(self, why: str, *, billed: bool = True) -> None:
        super().__init__(why)
        self.billed = billed

    def notice(self, instead: str) -> str:
        return f"{instead} The language model was not used: {self}."


class Rejected(Fallback):
    """The model answered, and a check turned its answer down."""


class Use(Value):
    name: str
    strong: bool
    seconds: float
    tokens: int
    """The most output, reasoning included."""


class Exchange(Value):
    use: str
    reply: str
    tokens: int
    ms: float


def _is_openai() -> bool:
    host = urlsplit(settings().openai_base_url or "https://api.openai.com").hostname or ""
    return host.endswith((".openai.com", ".azure.com"))


@dataclass(frozen=True)
class Model:
    visitor: Visitor
    key: SecretStr
    own_key: bool = False
    exchanges: list[Exchange] = field(default_factory=list)

    def _call(self, seconds: float, request: Callable[["OpenAI"], T]) -> T:
        import openai

        seconds *= settings().model_patience
        # The SDK's timeout covers each read, so a reply that trickles in needs a deadline around the whole call.
        waiting = ThreadPoolExecutor(1)
        client = openai.OpenAI(
            api_key=self.key.get_secret_value(),
            base_url=settings().openai_base_url or "https://api.openai.com/v1",
            timeout=seconds,
            max_retries=0,
        )
        if self.own_key:
            client.organization = client.project = None
        try:
            return waiting.submit(request, client).result(seconds)
        except (TimeoutError, openai.APITimeoutError):
            raise Fallback(f"it did not answer within {seconds:g} s") from None
        except openai.APIStatusError as error:
            # The service's own message may quote the key, so only the status is used.
            reasons = {401: "the API key was not accepted", 429: "the service's rate limit or quota was reached"}
            raise Fallback(
                reasons.get(error.status_code, f"the service answered {error.status_code}"), billed=False
            ) from None
        except openai.APIConnectionError:
            raise Fallback("the service could not be reached", billed=False) from None
        except (openai.OpenAIError, ValueError):
            raise Fallback("its reply could not be read") from None
        finally:
            waiting.shutdown(wait=False)
            client.close()

    def ask(self, use: Use, instructions: str, given: dict[str, Any], shape: type[Shape]) -> Shape:
        """`given` goes as JSON, so that what a user typed stays apart from the instructions."""
        text, schema = json.dumps(given, ensure_ascii=False), shape.model_json_schema()
        # llama.cpp ignores `text.format` and enforces this older field, which OpenAI's own service refuses.
        older = {"response_format": {"type": "json_schema", "json_schema": {"name": shape.__name__, "schema": schema}}}
        name = settings().strong_model if use.strong else settings().fast_model
        effort = {"reasoning": {"effort": "medium" if use.strong else "low"}} if REASONS.match(name) else {}
        extra = effort if _is_openai() else older
        # A token is at least one byte, so this many can never be exceeded.
        most = len(f"{instructions}{text}{schema}".encode(errors="replace")) + FRAMING + use.tokens
        try:
            reservation = Reservation.make(self.visitor, most, shared=not self.own_key)
        except Refused as refusal:
            raise Fallback(str(refusal)) from None
        started = time.perf_counter()
        try:
            raw = self._call(
                use.seconds,
                lambda client: client.responses.with_raw_response.parse(
                    model=name,
                    instructions=instructions,
                    input=text,
                    text_format=shape,
                    max_output_tokens=use.tokens,
                    store=False,
                    extra_body=extra,
                ),
            )
        except Fallback as fallback:
            reservation.settle(most if fallback.billed else 0)
            raise
        envelope = _Envelope.read(raw.text)
        used = envelope.usage.total_tokens if envelope.usage else most
        reservation.settle(used)
        self.exchanges.append(
            Exchange(use=use.name, reply=raw.text, tokens=used, ms=(time.perf_counter() - started) * 1000)
        )
        envelope.check(use)
        try:
            parsed: Shape | None = raw.parse().output_parsed
        except (ValueError, TypeError, AttributeError):
            parsed = None
        if parsed is None:
            raise Fallback("its reply did not have the required form")
        return parsed

    def moderate(self, text: str) -> str | None:
        """What the moderation service found, or None. A local server has no such service."""
        import openai

        def request(client: "OpenAI") -> bool:
            try:
                raw = client.moderations.with_raw_response.create(model="omni-moderation-latest", input=text)
                return any(each.flagged for each in _Moderation.model_validate_json(raw.text).results)
            except (openai.APIStatusError, ValidationError) as error:
                # Servers say that a route is unknown in several ways, some of them with a 200.
                if _is_openai() or getattr(error, "status_code", 200) not in (200, 404, 405, 501):
                    raise
                return False

        return "something that the moderation service flagged" if self._call(MODERATION_SECONDS, request) else None


class _Flag(BaseModel):
    flagged: bool


class _Moderation(BaseModel):
    results: list[_Flag]


class _Usage(BaseModel):
    total_tokens: int
    output_tokens: int = 0


class _Envelope(BaseModel):
    """The parts of a response that say why there is no answer. The SDK raises before it shows them."""

    status: str | None = None
    usage: _Usage | None = None
    incomplete_details: dict[str, Any] | None = None
    output: list[dict[str, Any]] | None = None

    @classmethod
    def read(cls, text: str) -> "_Envelope":
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            return cls(status="failed")

    def check(self, use: Use) -> None:
        parts = [part for item in self.output or () for part in item.get("content") or ()]
        filtered = (self.incomplete_details or {}).get("reason") == "content_filter"
        if filtered or any(isinstance(part, dict) and part.get("type") == "refusal" for part in parts):
            raise Fallback("it declined to answer")
        # llama.cpp reports output that reached the cap as complete.
        if self.status == "incomplete" or (self.usage and self.usage.output_tokens >= use.tokens):
            raise Fallback("its reply was cut off")
        if self.status == "failed":
            raise Fallback("the service reported a failure")


def model_for(visitor: Visitor, own_key: str = "") -> Model | None:
    """None means that the bank does all the work."""
    if own_key:
        if not re.fullmatch(r"[!-~]{8,400}", own_key):
            raise Refused("That does not look like an API key.")
        return Model(visitor, SecretStr(own_key), own_key=True)
    key = settings().openai_key
    return Model(visitor, key) if key and settings().live else None
