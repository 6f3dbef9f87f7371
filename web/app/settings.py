"""The settings page: language, sound, backups, and whatever had to be set aside."""

from functools import partial

from markupsafe import Markup

from app import backup
from app.device import StorageError
from app.i18n import _, translate
from app.markup import Content, el
from app.overlays import stored_thing
from app.screen import Screen
from app.widgets import button, icon_button, language_choice, page, section, switch
from kelgu import BadSave


class Settings(Screen):
    def render(self) -> Markup:
        sound = switch(_("Sound"), "toggle-sound", self.app.settings.get("sound", True))
        backups = el(
            "div.row",
            button(_("Download a backup"), "backup", symbol="download"),
            button(_("Restore a backup"), "restore", symbol="upload"),
        )
        about = _(
            "An unofficial adaptation of Kelgukoerad, with its own board, cases and art. "
            "The cases and translations are model-written."
        )
        return page(
            _("Settings"),
            "go",
            section(_("Language"), language_choice()),
            section(_("At the table"), sound, button(_("Show the tips again"), "relearn", symbol="info")),
            section(
                _("Backup"),
                el(
                    "p",
                    _(
                        "Games, solved cases and settings are kept in this browser only. A backup holds "
                        "them all."
                    ),
                ),
                backups,
            ),
            self._set_aside(),
            section(
                _("About"),
                el("p", about),
                el("p", el("a", _("Licences"), href="notices.txt"), " · ", self.app.site.version),
            ),
            kind="settings",
        )

    def on_relearn(self) -> None:
        self.app.settings.set("learnt", [])
        self.app.tell(_("The tips will be shown again."))

    def on_restore(self) -> None:
        self.app.pick_file(backup.SIZE_LIMIT_MB << 20, self._offer)

    def on_reopen(self, place: str) -> None:
        """A save from a newer version opens once this copy of Kelgu has been updated."""
        self._offer(self.app.store.read(place) or "")

    def on_save_out(self, place: str) -> None:
        self.app.device.download(f"kelgu-{place.replace(':', '-')}.json", self.app.store.read(place) or "")

    def on_discard(self, place: str) -> None:
        remove = partial(self.app.store.remove, place)
        self.app.ask(_("Delete this save?"), _("It cannot be brought back."), _("Delete"), remove)

    def _set_aside(self) -> Content:
        rows = [
            el(
                "li.row",
                el("b", stored_thing(place.split(":", 2)[-1])),
                icon_button("rotate-ccw", _("Try to open"), f"reopen {place}") if ":game:" in place else None,
                icon_button("download", _("Download"), f"save-out {place}"),
                icon_button("trash-2", _("Delete"), f"discard {place}"),
            )
            for place in self.app.store.names("aside:")
        ]
        return section(_("Saves set aside"), el("ul.aside", rows)) if rows else None

    def _offer(self, data: bytes | str) -> None:
        try:
            items = backup.loads(data)
        except BadSave as error:
            self.app.report(_("Nothing was changed"), translate(error.reason))
            return
        store = self.app.store
        replaced = [
            stored_thing(name) for name, text in items.items() if store.read(name) not in (None, text)
        ]
        if replaced:
            detail = _("It replaces what is here now: {names}.", names=", ".join(replaced))
            self.app.ask(_("Restore this backup?"), detail, _("Restore"), partial(self._restore, items))
        else:
            self._restore(items)

    def _restore(self, items: dict[str, str]) -> None:
        app = self.app
        try:
            app.store.write_all(items)
        except StorageError:
            app.report(_("Nothing was changed"), _("This browser’s storage has no room for the backup."))
            return
        app.settings.refresh()
        app.progress.refresh()
        if language := app.settings.get("language", ""):
            app.on_language(language)
        app.go("")
        app.tell(_("The backup is restored."))
