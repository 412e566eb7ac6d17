"""The parts of JSON-RPC and LSP 3.17 that pygls leaves out.

pygls drops a request that it cannot read, or that comes after `shutdown`, so the client waits for
ever. It also serves requests that come before `initialize`, and keeps a future for each
notification, so that its memory grows with every keystroke.
"""

import logging
from collections.abc import Mapping
from typing import Any

from lsprotocol import types
from pygls.exceptions import (
    JsonRpcException,
    JsonRpcInvalidParams,
    JsonRpcInvalidRequest,
    JsonRpcServerNotInitialized,
)
from pygls.protocol import LanguageServerProtocol

_logger = logging.getLogger(__name__)

_WITHOUT_PARAMS = (types.SHUTDOWN, types.EXIT)
"""Clients send these with no params, with null, or with an empty object."""


class StrictProtocol(LanguageServerProtocol):
    own_requests: Mapping[str, type] = {}
    """The message type of each method that LSP does not define."""

    @property
    def has_shut_down(self) -> bool:
        return self._shutdown

    def refuse(self, request_id: int | str | None, error: JsonRpcException) -> None:
        body = {"code": error.code, "message": error.message}
        self._send_data({"jsonrpc": self.VERSION, "id": request_id, "error": body})

    def notify(self, method: str, params: Any = None) -> None:
        """Unlike pygls, this and `_send_response` do not copy plain data, which can be large."""
        self._send_data({"jsonrpc": self.VERSION, "method": method, "params": params})

    def _send_response(self, msg_id: int | str, result: Any = None, error: Any = None) -> None:
        outcome = {"result": result} if error is None else {"error": error}
        self._send_data({"jsonrpc": self.VERSION, "id": msg_id, **outcome})

    def _execute_handler(self, msg_id: int | str, *rest: Any, **named: Any) -> None:
        super()._execute_handler(msg_id, *rest, **named)
        if future := self._request_futures.get(msg_id):
            future.add_done_callback(lambda _: self._request_futures.pop(msg_id, None))

    def get_message_type(self, method: str) -> type[Any] | None:
        return self.own_requests.get(method) or super().get_message_type(method)

    def structure_message(self, data: dict[str, Any]) -> dict[str, Any]:
        """Wait for `handle_message`, which still has the id when the rest proves unreadable."""
        return data

    def handle_message(self, message: Any) -> None:
        fields = message if isinstance(message, dict) else {}
        request_id = fields.get("id") if type(fields.get("id")) in (int, str) else None
        if "method" not in fields and ("result" in fields or "error" in fields):
            super().handle_message(super().structure_message(fields))
        elif not _is_call(fields):
            self.refuse(request_id, JsonRpcInvalidRequest())
        elif error := self._out_of_turn(fields["method"]) or self._dispatch(fields):
            if request_id is None:
                _logger.warning("Dropped %s: %s", fields["method"], error.message)
            else:
                self.refuse(request_id, error)

    def _out_of_turn(self, method: str) -> JsonRpcException | None:
        is_initialized = self._workspace is not None
        if method == types.EXIT:
            return None
        if self._shutdown:
            return JsonRpcInvalidRequest("The server has shut down.")
        if method == types.INITIALIZE:
            return JsonRpcInvalidRequest("The server is initialized.") if is_initialized else None
        return None if is_initialized else JsonRpcServerNotInitialized()

    def _dispatch(self, fields: dict[str, Any]) -> JsonRpcException | None:
        if self.get_message_type(fields["method"]) is None or fields["method"] in _WITHOUT_PARAMS:
            fields = fields | {"params": None}
        try:
            message = super().structure_message(fields)
        except JsonRpcException:
            return JsonRpcInvalidParams()
        if isinstance(message, types.ExecuteCommandRequest):
            # pygls counts the arguments only if there is a list of them.
            message.params.arguments = message.params.arguments or []
        super().handle_message(message)
        return None


def _is_call(fields: dict[str, Any]) -> bool:
    return (
        fields.get("jsonrpc") == StrictProtocol.VERSION
        and isinstance(fields.get("method"), str)
        and type(fields.get("id", 0)) in (int, str)
    )
