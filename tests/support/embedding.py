"""A page of another site that holds the game in a frame."""

PARENT = """<!doctype html><link rel="icon" href="data:,"><input autofocus>
<script>messages = []; addEventListener("message", (event) => messages.push(event.data));</script>
<div style="height: 1500px"></div>%s"""


def frame_of(host, query="", extra=""):
    address = f"{host.url}?embed=1&speed=instant&{query}"
    return f'<iframe src="{address}" width=320 height=320 {extra}></iframe>'
