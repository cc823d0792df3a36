"""Installs the site for offline play, and cuts the network."""

from .page import expect


def wait_until_stored(page):
    expect(page.locator("#offline")).not_to_have_attribute("hidden", "")
    return page


def installed(visit, **options):
    return wait_until_stored(visit(service_workers="allow", **options))


def unplug(page, host):
    host.stopped = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
