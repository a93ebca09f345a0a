"""Codes in one table, revisions of what teachers wrote, and one shape for drafts."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _codes() -> None:
    op.create_table(
        "codes",
        sa.Column("hash", sa.Text(), primary_key=True),
        sa.Column("class_id", sa.Text(), sa.ForeignKey("classes.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("learner_id", sa.Text(), sa.ForeignKey("learners.id", ondelete="CASCADE"), index=True),
        sa.Column("sealed", sa.Text()),
        sa.Column("shown_to", sa.Text(), index=True),
    )
    op.execute("INSERT INTO codes (hash, class_id, role) SELECT hash, class_id, role FROM class_keys")
    op.execute(
        "INSERT INTO codes (hash, class_id, role, learner_id) "
        "SELECT code_hash, class_id, 'learner', id FROM learners WHERE code_hash IS NOT NULL"
    )
    op.drop_table("class_keys")
    with op.batch_alter_table("learners") as learners:
        learners.drop_constraint("uq_learners_code_hash")
        learners.drop_column("code_hash")


def _revisions() -> None:
    op.create_table(
        "revisions",
        sa.Column("authored_id", sa.Text(), sa.ForeignKey("authored.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("body", sa.Text(), nullable=False),
    )
    op.execute("INSERT INTO revisions SELECT id, 1, body FROM authored")
    with op.batch_alter_table("authored") as authored:
        authored.drop_column("body")
    op.add_column("attempts", sa.Column("revision", sa.Integer()))
    op.execute("UPDATE attempts SET revision = 1 WHERE topic IN (SELECT id FROM authored)")


def _drafts() -> None:
    db, notes = op.get_bind(), sa.table("notes", *map(sa.column, ("visitor_id", "name", "text")))
    db.execute(notes.delete().where(notes.c.name.in_(["unsaved key", "round", "strikes"])))
    for row in db.execute(sa.select(notes).where(notes.c.name.like("draft:%") | notes.c.name.like("form:%"))).all():
        fields = json.loads(row.text) if row.name.startswith("form:") else {"code": row.text}
        name = row.name.replace("draft:remix:", "form:remix:")
        own = notes.update().where(notes.c.visitor_id == row.visitor_id, notes.c.name == row.name)
        db.execute(own.values(name=name, text=json.dumps({"fields": fields})))


def upgrade() -> None:
    _codes()
    _revisions()
    _drafts()
