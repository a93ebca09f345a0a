"""A visitor on a real websocket, speaking Streamlit's protocol as its front end does."""

import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect

from core.store.visitors import new_secret
from core.web.middleware import COOKIE


class Tab:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.page = self.query = self.page_hash = ""
        self.elements: list[tuple[Any, str]] = []

    async def _rerun(self, widget: WidgetState | None = None, fragment: str = "") -> float:
        message = BackMsg()
        state = message.rerun_script
        state.page_name, state.query_string, state.fragment_id = self.page, self.query, fragment
        state.page_script_hash = self.page_hash
        state.widget_states.widgets.extend([widget] if widget else [])
        started, self.elements = time.perf_counter(), []
        await self.socket.send(message.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(await self.socket.recv(decode=False))
            match reply.WhichOneof("type"):
                case "delta":
                    self.elements.append((reply.delta.new_element, reply.delta.fragment_id))
                case "navigation":
                    self.page_hash = reply.navigation.page_script_hash
                case "page_info_changed":
                    self.query = reply.page_info_changed.query_string
                case "script_finished" if reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    return (time.perf_counter() - started) * 1000

    async def open(self, address: str) -> float:
        self.page, _, self.query = address.partition("?")
        self.page_hash = ""
        return await self._rerun()

    async def click(self, label: str) -> float:
        button, fragment = next(
            (each.button, at) for each, at in self.elements if label in each.button.label.replace("\\", "")
        )
        return await self._rerun(WidgetState(id=button.id, trigger_value=True), fragment)

    async def act(self, name: str, code: str) -> float:
        """One of the editor's buttons."""
        editor, fragment = next(
            (each.bidi_component, at) for each, at in self.elements if "buttons" in each.bidi_component.id
        )
        event = json.dumps([{"event": "action", "value": {"name": name, "code": code}}])
        return await self._rerun(
            WidgetState(id=f"$$STREAMLIT_INTERNAL_KEY_{editor.id}__events", json_trigger_value=event), fragment
        )

    @property
    def alerts(self) -> str:
        return " ".join(each.alert.body for each, _ in self.elements if each.alert.body)


@asynccontextmanager
async def tab(url: str) -> AsyncIterator[Tab]:
    address, cookie = f"{url.replace('http', 'ws', 1)}/_stcore/stream", {"Cookie": f"{COOKIE}={new_secret()}"}
    async with connect(address, additional_headers=cookie, max_size=None, proxy=None, open_timeout=60) as socket:
        yield Tab(socket)
