"""A room shows the pages for writing code, and leaves running them to the site."""

from tests.room_server import running_room

PAGE = "en/92-python-tricks"


def test_a_pupil_is_sent_to_the_site_and_their_code_is_not_run(home, tmp_path):
    copied = "https://school.test/cards/ru/00-start.html?learner=ann"
    with running_room(home, "--site", copied) as room:
        pupil = room.join("Ann")
        html = room.ask(f"{pupil.prefix}/{PAGE}.html", pupil.cookie).text
        assert f'href="https://school.test/cards/{PAGE}.html"' in html and "def winner" in html
        source = f"open({str(tmp_path / 'ran')!r}, 'w')"
        pupil.open(PAGE)
        pupil.send({"page": 1, "cell": 2, "code": "run", "source": source})
        pupil.again().open(PAGE)
    assert not (tmp_path / "ran").exists()
