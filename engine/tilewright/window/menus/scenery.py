"""The picture behind the title and its menus. It is made of strips, so it fills a window of any shape."""

from math import ceil

from tilewright.view.marquee import own_marquee
from tilewright.window.app import App
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.art import SQUARE
from tilewright.window.toolkit.canvas import Canvas

PICTURE_HEIGHT = 160
GROUND_HEIGHT = 20


def scenery(app: App) -> Canvas:
    art, zoom = app.art, max(1, min(round(app.size[1] / PICTURE_HEIGHT), app.size[0] // 230))
    width, height = app.size[0] / zoom, ceil(app.size[1] / zoom)
    canvas = Canvas(art.atlas, zoom)
    land = art.sprite("core:title_land")
    fire = int(width * 0.68)
    canvas.fill((0, 0, width, height - land.height), colors.rgb("#1a1626"))
    for index in range(-ceil(width / land.width), ceil(width / land.width) + 1):
        x = int(width - land.width) // 2 + index * land.width
        if -land.width < x < width:
            canvas.picture(land, x, height - land.height)
    catalog = app.content.catalog
    if (game := own_marquee(catalog)) and game.cover:
        # The cover stands where the fire would.
        return canvas
    feet = height - GROUND_HEIGHT - SQUARE + 3
    art.stand(canvas, "core:title_fire", fire - SQUARE // 2, feet)
    # Whoever the installed games star gathers round the fire.
    players = (
        catalog.entity[scenario.player].sprite
        for scenario in catalog.scenario.values()
        if not scenario.hidden
    )
    for index, sprite in enumerate([sprite for sprite in dict.fromkeys(players) if sprite][:6]):
        side = 1 if index % 2 else -1
        x = fire - SQUARE // 2 + side * (18 + index // 2 * 17)
        art.stand(canvas, "core:shadow", x, feet + 1)
        art.stand(canvas, sprite, x, feet, flip=side > 0)
    return canvas
