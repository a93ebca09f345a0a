"""Token budgets. The most that a call could use is reserved first, and what it did not use is given back."""

import time
from contextlib import suppress
from dataclasses import dataclass

from core.settings import settings
from core.store.database import Unavailable, transaction
from core.store.limits import DAY, Limit, OverLimit
from core.store.visitors import OPERATOR, Visitor
from core.values import Refused


@dataclass(frozen=True)
class Reservation:
    accounts: tuple[tuple[Limit, str], ...]
    tokens: int
    at: float

    @classmethod
    def make(cls, visitor: Visitor, tokens: int, *, shared: bool) -> "Reservation":
        """`shared` is whether the operator's key pays, and so whether the server's own budget counts."""
        accounts = [(Limit("tokens", settings().visitor_tokens, DAY), visitor.id)] * (visitor != OPERATOR)
        accounts += [(Limit("server tokens", settings().daily_tokens, DAY), "")] * shared
        reservation = cls(tuple(accounts), tokens, time.time())
        try:
            reservation._spend(tokens)
        except OverLimit:
            raise Refused("today's token budget is spent") from None
        except Unavailable:
            raise Refused("the token budget could not be checked") from None
        return reservation

    def _spend(self, tokens: int) -> None:
        with transaction() as db:
            for limit, who in self.accounts:
                limit.spend(db, who, tokens, self.at)

    def settle(self, used: int) -> None:
        # If this fails the whole reservation stands, which errs on the safe side.
        with suppress(Unavailable):
            self._spend(min(0, max(0, used) - self.tokens))
