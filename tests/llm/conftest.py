import pytest

from core.llm.gateway import model_for
from tests.support.people import somebody
from tests.support.service import Service


@pytest.fixture
def service(configure):
    running = Service()
    configure(OPENAI_API_KEY="sk-test-secret", CHALKPROOF_LIVE=1, OPENAI_BASE_URL=running.url)
    yield running
    running.shutdown()
    running.server_close()


@pytest.fixture
def model(service):
    return model_for(somebody())
