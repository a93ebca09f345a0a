"""Alembic's entry point. The caller supplies the connection and owns its transaction."""

from alembic import context

from core.store.tables import metadata

context.configure(context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True)
context.run_migrations()
