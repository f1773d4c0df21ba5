"""The operator's own channels, such as mail and chat, through Apprise. Sending blocks."""

import logging

from gunslick.core.game import Json
from gunslick.server.notices.push import Fate


def is_a_channel(url: str) -> bool:
    import apprise

    logging.getLogger("apprise").disabled = True  # it would quote a URL that holds a password
    return apprise.Apprise.instantiate(url) is not None


def send(url: str, message: Json) -> Fate:
    """Apprise does not say why it failed, so every failure is tried again."""
    import apprise

    if not is_a_channel(url):
        return Fate("refused", "Apprise does not know its URL")
    body = "\n".join(filter(None, (message["body"], message["url"])))
    asset = apprise.AppriseAsset(app_id="Gunslick", app_desc="Gunslick", async_mode=False)
    sent = apprise.Apprise(url, asset).notify(
        body, message["title"], body_format=apprise.NotifyFormat.TEXT
    )
    return Fate("sent") if sent else Fate("again", "it was not taken")
