"""What is solid, on a map of five squares by three."""

import pytest

COLUMN, NONE = "..#.. ..#.. ..#..", "..... ..... ....."
BOX = 'x="32" y="0" width="16" height="48"'


def flag(name="collides", value="true"):
    return f'<properties><property name="{name}" type="bool" value="{value}"/></properties>'


def walls(studio, body, tiles=""):
    game = studio.bring(studio.tmx(studio.layer(*[1] * 15) + body, (5, 3), studio.tileset(tiles)))
    return " ".join("".join("#."[each] for each in row) for row in game.report()["area"]["walkable"])


@pytest.mark.parametrize(
    ("place", "shape", "solid"),
    [
        (BOX, "", COLUMN),
        ('x="33" y="0" width="2" height="48"', "", COLUMN),
        ('x="29" y="-3" width="22" height="54"', "", COLUMN),
        ('x="32" y="-900" width="16" height="990"', "", COLUMN),
        ('x="0" y="17" width="80" height="2"', "", "..... ##### ....."),
        ('x="48" y="0" width="48" height="16" rotation="90"', "", COLUMN),
        ('x="0" y="-1" width="68" height="2" rotation="45"', "", "#.... .#... ..#.."),
        ('x="32" y="0"', '<polygon points="0,0 16,0 16,48 0,48"/>', COLUMN),
        (
            'x="0" y="0"',
            '<polygon points="0,0 80,0 80,48 64,48 64,16 16,16 16,48 0,48"/>',
            "##### #...# #...#",
        ),
        ('x="34" y="0"', '<polyline points="0,0 0,48"/>', COLUMN),
        ('x="8" y="8"', '<polyline points="0,0 32,0 32,32"/>', "###.. ..#.. ..#.."),
        ('x="0" y="0"', '<polyline points="0,0 80,0 80,48 0,48 0,0"/>', NONE),
        ('x="0" y="0" width="80" height="48"', "<ellipse/>", ".###. ##### .###."),
        ('x="33" y="17" width="3" height="3"', "<ellipse/>", "..... ..#.. ....."),
        ('x="33" y="17"', "<point/>", "..... ..#.. ....."),
    ],
)
def test_every_shape(studio, place, shape, solid):
    assert walls(studio, f"<objectgroup><object {place}>{flag()}{shape}</object></objectgroup>") == solid
    assert "rotation" not in studio.left_out


@pytest.mark.parametrize("hidden", ["", 'visible="0"'])
@pytest.mark.parametrize(
    ("layer", "thing"),
    [
        ("", 'type="collision"'),
        ("", 'class="Solid"'),
        ("", 'name="wall"'),
        ("", 'name="Obstacle 2"'),
        ('class="Colliders"', ""),
        ('name="CollisionLayer"', ""),
        ('name="Walls"', ""),
    ],
)
def test_the_usual_words_block_and_keep_the_picture(studio, layer, thing, hidden):
    assert walls(studio, f"<objectgroup {layer} {hidden}><object {thing} {BOX}/></objectgroup>") == COLUMN
    assert (studio.pixel(2), studio.left_out) == (studio.colors[0], "")


@pytest.mark.parametrize(
    ("more", "inner", "tiles", "solid", "color"),
    [
        ('class="collision"', "", "", COLUMN, 1),
        ('name="Collisions"', "", "", COLUMN, 1),
        ("", flag("isSolid"), "", COLUMN, 1),
        ("", "", '<tile id="1" type="obstacle"/>', COLUMN, 1),
        ('name="collision"', flag(value="false"), "", NONE, 1),
        ('name="Walls"', "", "", NONE, 1),
        ('name="solid ground"', "", "", NONE, 1),
        ('visible="0"', flag(), "", COLUMN, 0),
        ('visible="0"', flag("walkable", "false"), "", COLUMN, 0),
        ('visible="0"', "", f'<tile id="1">{flag("Collidable")}</tile>', COLUMN, 0),
        ('visible="0"', "", "", NONE, 0),
    ],
)
def test_layers_of_tiles(studio, more, inner, tiles, solid, color):
    assert walls(studio, studio.layer(*[0, 0, 2, 0, 0] * 3, more=more, inner=inner), tiles) == solid
    assert studio.pixel(2) == studio.colors[color]


def test_a_hidden_draft_blocks_nothing(studio):
    draft = studio.layer(*[1, 1, 2, 1, 1] * 3, more='name="old" visible="0"')
    assert walls(studio, draft, f'<tile id="1">{flag()}</tile>') == NONE
    assert "hidden layer 'old'" in studio.left_out


def test_points_in_a_layer_of_collisions_stay_places(studio):
    points = '<object name="player" x="70" y="8"/><object name="spot" x="8" y="8"/>'
    assert walls(studio, f'<objectgroup class="collision">{points}<object {BOX}/></objectgroup>') == COLUMN
    assert (studio.area.squares[0][4].player, studio.area.squares[0][0].label) == (True, "spot")


def test_a_class_asks_for_the_tile_itself_and_what_it_hides_is_listed(studio):
    assert walls(studio, f'<objectgroup><object type="wall" {BOX}/></objectgroup>') == COLUMN
    assert (studio.tile(2).id, "pictures under" in studio.left_out) == ("core:wall", True)
