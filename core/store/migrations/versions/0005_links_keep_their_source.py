"""A link's question, for listing it, and its source, for remixing it."""

import gzip
import html
import re

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("links", sa.Column("question", sa.Text(), nullable=False, server_default=""))
    op.add_column("links", sa.Column("item", sa.Text()))
    db = op.get_bind()
    for page, gzipped in db.execute(sa.text("SELECT id, gzipped FROM pages")).all():
        if asked := re.search(r'<p class="ask" data-words>(.*?)</p>', gzip.decompress(gzipped).decode(), re.S):
            db.execute(
                sa.text("UPDATE links SET question = :question WHERE page_id = :page"),
                {"question": html.unescape(asked[1]), "page": page},
            )
