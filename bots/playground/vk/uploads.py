"""Photos and documents on their way to a message: an upload, a save, then an attachment."""

import secrets
from collections.abc import Callable

from bots.playground.params import Json, Malformed, Params, picture_size
from bots.playground.vk.people import GROUP_ID


class Uploads:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._unsaved: dict[str, tuple[str, bytes]] = {}
        self._saved: dict[str, tuple[str, bytes]] = {}  # by attachment, such as photo-1_2

    def receive(self, params: Params) -> Json:
        is_photo = params.text("kind") == "photo"
        field = "photo" if is_photo else "file"
        file = params.files.get(field)
        # The upload server knows a file's type by its name, and reports trouble in a success.
        if file is None or "." not in file[0] or not file[1]:
            return {"server": 1, "photo": "[]", "hash": ""} if is_photo else {"error": "no_file"}
        ticket = f"{field}-{secrets.token_hex(8)}"
        self._unsaved[ticket] = file
        return {"server": 1, "photo": ticket, "hash": ticket[-8:]} if is_photo else {"file": ticket}

    def save_photo(self, params: Params) -> list[Json]:
        file = self._claim(params, "photo")
        if params.text("hash") != params.text("photo")[-8:] or params.number("server") != 1:
            raise Malformed("hash or server is not the upload's")
        width, height = picture_size(file[1])
        return [self._save("photo", file) | {"album_id": -64, "width": width, "height": height}]

    def save_document(self, params: Params) -> Json:
        name, data = self._claim(params, "file")
        title = params.text("title") or name
        facts = {"title": title, "size": len(data), "ext": name.rpartition(".")[2], "type": 1}
        return {"type": "doc", "doc": self._save("doc", (title, data)) | facts}

    def attached(self, attachments: str) -> tuple[bytes | None, tuple[str, bytes] | None]:
        """The picture and the file that a message's `attachment` names."""
        picture, document = None, None
        for attachment in filter(None, attachments.split(",")):
            file = self._saved.get("_".join(attachment.split("_")[:2]))  # less its access key
            if file is None:
                raise Malformed("attachment is unknown")
            if attachment.startswith("photo"):
                picture = file[1]
            else:
                document = file
        return picture, document

    def _claim(self, params: Params, field: str) -> tuple[str, bytes]:
        ticket = params.text(field)
        if not ticket.startswith(field) or ticket not in self._unsaved:
            raise Malformed(f"{field} was not uploaded")
        return self._unsaved[ticket]

    def _save(self, kind: str, file: tuple[str, bytes]) -> Json:
        number = len(self._saved) + 1
        self._saved[f"{kind}-{GROUP_ID}_{number}"] = file
        return {
            "id": number,
            "owner_id": -GROUP_ID,
            "date": int(self._now()),
            "access_key": secrets.token_hex(4),
        }
