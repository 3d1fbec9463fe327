"""The words by which a scenario's usual parts are known, in English, French, Polish and Russian."""

import re
import unicodedata
from collections import Counter

_HEADINGS = {
    "briefing": """briefing|background|introduction|intro|(?:the )?(?:story|situation)|history|historical background
        |overview|contexte(?: historique)?|histoire|presentation|wstep|wprowadzenie|tlo(?: historyczne)?|opis
        |sytuacja|rys historyczny|введение|предыстория|описание|обстановка|вводная|историческая справка""",
    "forces": """(?:the |opposing )?(?:forces|armies)|army lists?|orders? of battle|warbands
        |(?:les )?(?:forces|armees)|(?:composition des )?forces en presence
        |(?:composition|constitution) des (?:forces|armees|factions)|effectifs|ordres? de bataille|sily(?: stron)?
        |armie|rozpiski|sklad (?:sil|armii)|wojska|силы(?: сторон)?|армии|войска|составы?(?: (?:сил|армий|сторон))?
        |ростеры""",
    "setup": """set ?up|setting up|deployment|(?:the )?(?:battlefield|table)|terrain|set ?up and deployment
        |table set ?up|mise en place|installation|deploiement|preparation|champ de bataille|decors?
        |rozstawienie(?: (?:sil|wojsk|armii))?|wystawienie|przygotowanie(?: (?:gry|do gry|stolu))?|pole bitwy|teren
        |расстановка|развертывание|поле боя|стол|подготовка(?: к игре)?|местность""",
    "play": """playing the game|sequence of play|turn sequence|first turn|starting the game
        |deroulement(?: de la partie)?|tour de jeu|premier tour|przebieg (?:gry|tury|bitwy)|schemat tury
        |pierwsza tura|ход игры|порядок хода|первый ход""",
    "rules": """(?:scenario )?(?:special |scenario |additional |house )?rules
        |regles(?: (?:speciales|particulieres|du scenario))?|points particuliers
        |zasady(?: (?:specjalne|dodatkowe|scenariusza))?|(?:specjalne|dodatkowe) zasady|reguly specjalne
        |(?:специальные |особые |дополнительные |спец ?)?правила(?: сценария)?""",
    "length": """(?:game |battle )?(?:length|duration)|length of (?:the )?game|ending the (?:game|battle)
        |end of (?:the )?game|game end|duree(?: de la partie| du jeu)?|fin de (?:la )?partie
        |czas (?:trwania(?: gry| bitwy)?|gry)|dlugosc gry|koniec gry
        |(?:продолжительность|длительность)(?: игры| партии)?|(?:конец|окончание) игры""",
    "victory": """victory(?: conditions| points)?|winning(?: the game)?|scoring|who wins
        |(?:conditions? |points )?de victoire|victoire|decompte des points|fin de partie et victoire|zwyciestwo
        |warunki zwyciestwa|punktacja|punkty zwyciestwa|победа|условия победы|(?:победные очки|подсчет очков)""",
    "objectives": """objectives?|aims?|objectifs?|buts?|cele?(?: gry| misji)?|цел[ьи](?: игры| миссии)?|задач[аи]""",
}
_COMMON = {
    "en": "the and of to is with each may their must",
    "fr": "le les des et est une dans pour qui sur du au",
    "pl": "się nie jest oraz przez może jeżeli który lub że od dla",
    "ru": "и в не на что или если может по его для это",
}
_OWN_LETTERS = {"fr": "[àâçèêëîïôùûœé]", "pl": "[ąęłńśźż]", "ru": "[ыэъё]"}
_SURE, _CLEARLY = 6, 3

ASIDE = re.compile(r"(?i)(?:example|note|n\.?b|p\.?s|exemple|remarque|przykład|uwaga|пример|примечание|важно)\b")
"""Begins a remark, not a rule."""
CAPTION = re.compile(
    r"(?i)(?:fig(?:ure)?|illustration|picture|map|carte|rys(?:unek)?|mapa|рис(?:унок)?|карта|схема)\.? ?\d"
)
ROLL = re.compile(
    r"(?i)(?:dice |die )?(?:roll|dice|die|result|score|jet|dés?|résultat|rzut|wynik|kość|бросок|результат|кубик)\b"
)
DICE = re.compile(r"(?i)(?<!\w)\d{0,2}[dkдк]\d{1,3}\b")
TABLE = re.compile(
    r"(?i)\b(?:table|board|battlefield|mat|plateau|st[oó]ł\w*|stole|plansz\w+|pol[eu] (?:bitwy|gry)|стол\w*|пол[ея])\b"
)
NUMBERS = {
    word: number
    for words in (
        "three four five six seven eight nine ten eleven twelve",
        "trois quatre cinq six sept huit neuf dix onze douze",
        "trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście",
        "три четыре пять шесть семь восемь девять десять одиннадцать двенадцать",
    )
    for number, word in enumerate(words.split(), 3)
}
TURNS = re.compile(
    rf"(?i)(?<![\w.,–-])(?<!\d [-–] )(\d{{1,2}}|{'|'.join(NUMBERS)})\s"
    r"(?:turns|rounds|tours|rundy?|tury?|ход(?:а|ов)|раунд(?:а|ов))\b"
)
COUNTED = ("turę tury tur tury", "rundę rundy rund rundy", "ход хода ходов хода", "раунд раунда раундов раунда")
"""The forms that a noun takes after one, a few and many, and after a fraction."""
GOVERNS = re.compile(r"(?i)\b(?:do|od|z|ciągu|około|до|из|течение|протяжении|более|больше|около)\s$")
"""After these, it has one form for any number of turns that a game has."""
LASTS = re.compile(
    r"(?i)\b(?:game|battle|scenario|partie|bataille|scénario|gra|bitwa|scenariusz|игра|бой|партия|сражение)\b[^.\d]{0,30}"
    r"\b(?:lasts?|played|ends after|dure|se joue|se déroule|trwa|toczy|длится|продолжается|идет|идёт)\b[^.\d]{0,30}$"
)
"""What leads up to the number of turns."""


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


_USUAL = {kind: re.compile(_folded(re.sub(r"\n +", "", words))) for kind, words in _HEADINGS.items()}


def kind_of(heading: str) -> str | None:
    """Whatever its case, accents, number and punctuation."""
    words = " ".join(re.findall(r"[^\W\d_]+", _folded(re.sub(r"\(.*?\)", "", heading))))
    return next((kind for kind, pattern in _USUAL.items() if pattern.fullmatch(words)), None)


def language_of(text: str) -> str | None:
    """Only if its commonest words and its letters leave no doubt. Ukrainian is not taken for Russian."""
    words = Counter(re.findall(r"\w+", text.casefold()))
    signs = {code: sum(words[word] for word in common.split()) for code, common in _COMMON.items()}
    for code, letters in _OWN_LETTERS.items():
        signs[code] += sum(bool(re.search(letters, word)) for word in words)
    (first, best), (second, _) = sorted(((count, code) for code, count in signs.items()), reverse=True)[:2]
    return best if first >= max(_SURE, _CLEARLY * second) and not (best == "ru" and re.search("[іїєў]", text)) else None
