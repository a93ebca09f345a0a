"""Settings, from `CHALKPROOF_*` variables."""

from functools import cache
from pathlib import Path

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from core.values import Refused, first_fault

ROOT = Path(__file__).resolve().parent.parent


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CHALKPROOF_", env_ignore_empty=True, frozen=True)

    data_dir: Path = user_data_path("chalkproof", appauthor=False)
    cache_dir: Path = user_cache_path("chalkproof", appauthor=False)
    database_url: SecretStr | None = None
    public_url: str | None = Field(None, pattern=r"^https?://")
    seal_key: SecretStr | None = None
    signing_key: SecretStr | None = None
    trusted_issuers: str = ""
    temporary_storage: bool = False
    max_storage_mb: int = Field(2_000, ge=1)
    workers: int = Field(8, ge=2, le=64)

    live: bool = False
    openai_key: SecretStr | None = Field(None, validation_alias="OPENAI_API_KEY")
    openai_base_url: str | None = Field(None, validation_alias="OPENAI_BASE_URL")
    strong_model: str = "gpt-5.6-sol"
    fast_model: str = "gpt-5.6-luna"
    model_patience: float = Field(1, gt=0, le=100)
    visitor_tokens: int = Field(150_000, ge=0)
    daily_tokens: int = Field(2_000_000, ge=0)

    @property
    def storage_is_temporary(self) -> bool:
        """Streamlit Community Cloud, which mounts an app at /mount/src, does not keep its disk."""
        return self.temporary_storage or (not self.database_url and ROOT.is_relative_to("/mount/src"))


@cache
def settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise Refused(f"A CHALKPROOF_ setting is wrong. {first_fault(error)}") from None
