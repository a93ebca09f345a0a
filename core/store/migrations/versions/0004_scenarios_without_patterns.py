"""Stored scenarios lose their empty pattern fields, and open rounds their tokens, whose probes had no named slots."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    db = op.get_bind()
    stored = "SELECT authored_id, number, body FROM revisions JOIN authored ON id = authored_id WHERE kind = 'scenario'"
    for name, number, body in db.execute(sa.text(stored)).all():
        script = json.loads(body)
        script["ideas"] = [{key: each[key] for key in ("ask", "phrasings", "stances")} for each in script["ideas"]]
        db.execute(
            sa.text("UPDATE revisions SET body = :body WHERE authored_id = :name AND number = :number"),
            {"body": json.dumps(script, ensure_ascii=False), "name": name, "number": number},
        )
    db.execute(sa.text("DELETE FROM notes WHERE name LIKE :rounds"), {"rounds": "round:%"})
