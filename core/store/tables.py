"""Every table. Times are seconds since 1970, and a change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def _id() -> Column[str]:
    return Column("id", Text, primary_key=True)


def _part_of(name: str, parent: str, *, key: bool = False, optional: bool = False, index: bool = True) -> Column[str]:
    """A reference to the row that this one is deleted with."""
    link = ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return Column(name, Text, link, primary_key=key, nullable=optional, index=index)


def _text(name: str, *, key: bool = False) -> Column[str]:
    return Column(name, Text, primary_key=key, nullable=False)


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, default=False)


def _time(name: str) -> Column[float]:
    return Column(name, Double, nullable=False)


def _count(name: str) -> Column[int]:
    return Column(name, Integer, nullable=False, default=0)


classes = Table(
    "classes",
    metadata,
    _id(),
    _text("name"),
    Column("join_code", Text, unique=True),
    _flag("closed"),
    _flag("simulated"),
    Column("creator", Text),
    _time("created"),
)
learners = Table(
    "learners",
    metadata,
    _id(),
    _part_of("class_id", "classes", optional=True),
    _text("name"),
    Column("export_ids", Text),
    Column("joined", Double),
    _time("created"),
)
# Keys and personal codes. One that nobody has saved yet is also kept sealed, to be shown again to `shown_to`: a
# visitor's id, or `staff`.
codes = Table(
    "codes",
    metadata,
    _text("hash", key=True),
    _part_of("class_id", "classes"),
    _text("role"),
    _part_of("learner_id", "learners", optional=True),
    Column("sealed", Text),
    Column("shown_to", Text, index=True),
)

# A visitor is one browser. Its id is the hash of its cookie.
visitors = Table(
    "visitors",
    metadata,
    _id(),
    Column("learner_id", Text, ForeignKey("learners.id", ondelete="SET NULL"), index=True),
    _flag("signed_out"),
    _time("seen"),
)
grants = Table(
    "grants",
    metadata,
    _part_of("visitor_id", "visitors", key=True, index=False),
    _part_of("class_id", "classes", key=True),
    _text("role", key=True),
    _part_of("learner_id", "learners", optional=True),
)
notes = Table(
    "notes", metadata, _part_of("visitor_id", "visitors", key=True, index=False), _text("name", key=True), _text("text")
)
counters = Table(
    "counters",
    metadata,
    _text("name", key=True),
    Column("ends", BigInteger, primary_key=True),
    Column("used", BigInteger, nullable=False),
)
rounds = Table(
    "rounds",
    metadata,
    _id(),
    _part_of("visitor_id", "visitors"),
    _text("title"),
    _count("version"),
    Column("score", Integer),
    Column("quality", Double),
    _time("started"),
)
# Scenarios and Python problems that teachers wrote. A correction is a new revision under the same id.
authored = Table(
    "authored",
    metadata,
    _id(),
    _text("kind"),
    Column("visitor_id", Text, index=True),
    _text("title"),
    _time("created"),
)

revisions = Table(
    "revisions",
    metadata,
    _part_of("authored_id", "authored", key=True, index=False),
    Column("number", Integer, primary_key=True),
    _text("body"),
)
pages = Table("pages", metadata, _id(), Column("gzipped", LargeBinary, nullable=False), _text("policy"))
links = Table(
    "links",
    metadata,
    _id(),
    Column("page_id", Text, ForeignKey("pages.id"), nullable=False),
    Column("visitor_id", Text, index=True),
    _text("title"),
    _flag("withdrawn"),
    _time("created"),
    Column("question", Text, nullable=False, server_default=""),
    Column("item", Text),
)
# Where one learner stands on one topic: a Python concept, or a lesson's scenario. `journey` is the whole state,
# and the columns beside it repeat what the dashboard counts.
standings = Table(
    "standings",
    metadata,
    _part_of("learner_id", "learners", key=True, index=False),
    _text("topic", key=True),
    _count("version"),
    _text("outcome"),
    _flag("stumbled"),
    Column("misconception", Text),
    Column("practised", Double),
    Column("mastered", Double),
    _flag("before_joining"),
    _text("journey"),
    Index(None, "learner_id", "topic", "outcome", "stumbled", "misconception", "practised", "mastered"),
)
attempts = Table(
    "attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    _part_of("learner_id", "learners", index=False),
    _text("topic"),
    _text("stage"),
    _text("problem"),
    Column("revision", Integer),
    _flag("passed"),
    Column("misconception", Text),
    _text("work"),
    _flag("before_joining"),
    _time("at"),
    Index(None, "learner_id", "misconception", "topic"),
)
records = Table(
    "records",
    metadata,
    _part_of("learner_id", "learners", key=True, index=False),
    _text("topic", key=True),
    _text("record"),
)
# Mastery, tried again a week later. `lasted` is empty until the answers are in.
rechecks = Table(
    "rechecks",
    metadata,
    _part_of("learner_id", "learners", key=True, index=False),
    _text("topic", key=True),
    _text("problems"),
    Column("lasted", Boolean),
)
assignments = Table(
    "assignments",
    metadata,
    _part_of("class_id", "classes", key=True, index=False),
    _text("topic", key=True),
    Column("due", Date),
    _flag("for_a_group"),
)

assignees = Table(
    "assignees", metadata, _part_of("learner_id", "learners", key=True, index=False), _text("topic", key=True)
)

# One pile of handed-in work. Outside a class it is its visitor's, and is kept only for a while.
markings = Table(
    "markings",
    metadata,
    _id(),
    _part_of("visitor_id", "visitors", optional=True),
    _part_of("class_id", "classes", optional=True),
    _text("title"),
    Column("points", Double, nullable=False),
    _time("created"),
)

marks = Table(
    "marks",
    metadata,
    _id(),
    _part_of("marking_id", "markings"),
    _count("position"),
    _part_of("learner_id", "learners", optional=True),
    Column("score", Double),
    _text("body"),
)

findings = Table(
    "findings",
    metadata,
    _part_of("mark_id", "marks", key=True, index=False),
    _text("belief", key=True),
    _flag("dismissed"),
)
lessons = Table(
    "lessons",
    metadata,
    _id(),
    _part_of("class_id", "classes"),
    _text("scenario"),
    _count("seed"),
    Column("step", Integer),
    _time("created"),
    Column("revision", Integer),
    Column("due", Date),
    Column("only_for", Text, nullable=False, server_default="[]"),
)
responses = Table(
    "responses",
    metadata,
    _part_of("lesson_id", "lessons", key=True, index=False),
    _part_of("learner_id", "learners", key=True),
    _count("version"),
    _text("body"),
)
