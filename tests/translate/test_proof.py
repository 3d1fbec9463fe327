import re


def test_a_proof_sets_the_two_side_by_side_and_marks_the_problems(club):
    club.translate({"title": "Le <b>Pont", "rules.hold.name": "", "rulings.guess.name": "Portée 3"})
    club.edit("6 cali", "12 cali")
    assert club.run("proof", "most", "--lang", "fr").exit_code == 0
    html = (club.root / "build/proofs/most-proof-fr.html").read_text(encoding="utf-8")
    found = re.findall(r'<tr id="entry-\d+" class="(.*?)">(.*?class="key">(.*?)<.*?)</tr>', html, re.DOTALL)
    rows = {key: (classes.split(), cells) for classes, cells, key in found}
    assert "Stań" in rows["rules.hold.card"][1] and "Placez-vous à 6″" in rows["rules.hold.card"][1]
    assert {key: classes[0] for key, (classes, _) in rows.items() if "marked" in classes} == {
        "rules.hold.name": "missing",
        "rules.hold.text": "fuzzy",
        "rulings.guess.name": "faulty",
    }
    assert "6 cali" in rows["rules.hold.text"][1]
    assert "socle" in rows["terms.base.name"][1]
    assert "<b>Pont" not in html
    assert not re.search(r'(?:src="|href="|url\()(?!data:|#)', html)


def test_the_original_has_no_proof(club):
    assert club.run("proof", "most", "--lang", "pl").exit_code == 2
