"""Handed-in work, and assignments for a group."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _part_of(name: str, parent: str, **how: bool) -> sa.Column[str]:
    link = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text(), link, **how)  # type: ignore[arg-type]


def upgrade() -> None:
    op.add_column("assignments", sa.Column("for_a_group", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_table(
        "assignees",
        _part_of("learner_id", "learners", primary_key=True),
        sa.Column("topic", sa.Text(), primary_key=True),
    )
    op.create_table(
        "markings",
        sa.Column("id", sa.Text(), primary_key=True),
        _part_of("visitor_id", "visitors", index=True),
        _part_of("class_id", "classes", index=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("points", sa.Double(), nullable=False),
        sa.Column("created", sa.Double(), nullable=False),
    )
    op.create_table(
        "marks",
        sa.Column("id", sa.Text(), primary_key=True),
        _part_of("marking_id", "markings", index=True, nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        _part_of("learner_id", "learners", index=True),
        sa.Column("score", sa.Double()),
        sa.Column("body", sa.Text(), nullable=False),
    )
    op.create_table(
        "findings",
        _part_of("mark_id", "marks", primary_key=True),
        sa.Column("belief", sa.Text(), primary_key=True),
        sa.Column("dismissed", sa.Boolean(), nullable=False),
    )
