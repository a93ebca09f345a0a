"""Lessons of a teacher's own, as homework or for a group; and checking mastery again."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("lessons", sa.Column("revision", sa.Integer()))
    op.add_column("lessons", sa.Column("due", sa.Date()))
    op.add_column("lessons", sa.Column("only_for", sa.Text(), nullable=False, server_default="[]"))
    op.create_table(
        "rechecks",
        sa.Column("learner_id", sa.Text(), sa.ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("topic", sa.Text(), primary_key=True),
        sa.Column("problems", sa.Text(), nullable=False),
        sa.Column("lasted", sa.Boolean()),
    )
    # The one demo class is now two, which are made when they are first asked for.
    db = op.get_bind()
    simulated = "SELECT id FROM learners WHERE class_id = 'simulated'"
    for table in ("responses", "attempts", "standings"):
        db.execute(sa.text(f"DELETE FROM {table} WHERE learner_id IN ({simulated})"))
    for table, column in (("learners", "class_id"), ("lessons", "class_id"), ("classes", "id")):
        db.execute(sa.text(f"DELETE FROM {table} WHERE {column} = 'simulated'"))
