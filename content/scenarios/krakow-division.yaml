format: 1
language: pl
system: by-fire-and-sword
title: Krakowskie zasady dywizyjne
summary: Dwie dywizje, trzy zadania i tylko jedno z nich jawne.
briefing: |-
  Podjazdy wróciły o świcie i przywiozły sprzeczne wieści. Nieprzyjaciel stoi za wzgórzami, ale czy chce wydać walną
  bitwę, obejść skrzydło, czy przedrzeć się na tyły? Tego dowiesz się dopiero wtedy, gdy opadnie dym.

  Te zasady służą do rozgrywania bitew dowolnych dywizji. Słabsza armia wybiera, czy atakuje, czy się broni. Każdy wódz
  ma własne tajne zadanie, a o trzecie, jawne, walczą obaj. Pokrzyżować plany wroga opłaca się tak samo, jak wykonać
  własne.

figures:
  zone_width: 100 cm
  zone_depth: 40 cm
  enemy_gap: 20 cm
  camp_size: 20 x 20 cm
  terrain_gap: 20 cm
  moved_gap: 10 cm
  special_gap: 10 cm
  special_size: 20-30 cm
  zone_surcharge: 1
  second_surcharge: 1
  third_surcharge: 2
  quick_step: 5 cm
  quick_most_points: 4
  quick_most: quick_step * quick_most_points
  control_bases: 3
  control_ratio: 2
  rear_bases: 10
  corner_long: 60 cm
  corner_short: 40 cm
  hold_depth: 40 cm
  hold_bases: 12
  task_points: 2
  neutral_points: 2
  slaughter_points: 1
  example_regiments: 4
  example_wiped_out: 2
  example_attacker_bases: 5
  example_defender_bases: 3

length:
  rulebook: battle_length
  label: Według podręcznika

sides:
  attacker:
    name: Atakujący
    text: Uderza na tyły, na pułki wroga albo na skrzydło.
  defender:
    name: Obrońca
    text: Broni Obozu, pozycji i własnych pułków.

forces:
  defending_division:
    side: defender
    troops:
      camp:
        name: Obóz
        text: Obowiązkowy w każdej bitwie; ma {rule:camp|własne zasady}.

map:
  size: 180 x 120 cm
  ruling: table
  zones:
    attacker_zone: {side: attacker, edge: south, width: zone_width, depth: zone_depth}
    defender_zone: {side: defender, edge: north, width: zone_width, depth: zone_depth}
    attacker_extension:
      kind: extension
      name: Szybki atak
      side: attacker
      edge: south
      offset: zone_depth
      width: zone_width
      depth: quick_most
    defender_extension:
      kind: extension
      name: Szybki atak
      side: defender
      edge: north
      offset: zone_depth
      width: zone_width
      depth: quick_most
  features:
    camp_site: {kind: camp, name: Obóz, side: defender, at: [114, 106], size: camp_size, example: true}
    woods: {kind: woods, places: [[20, 92], [161, 26]], radius: 12 cm, example: true}
    hill: {kind: hill, at: [160, 80], radius: 13 cm, example: true}
    knoll: {kind: hill, at: [64, 104], radius: 10 cm, example: true}
    rye: {kind: field, at: [117, 24], size: 20 x 13 cm, example: true}
    village: {kind: building, places: [[14, 42], [25, 38], [17, 31]], size: 8 x 6 cm, example: true}
    rear_edge: {kind: exit, name: Wyjście na tyły, side: attacker, edge: north, width: zone_width, task_only: true}
    west_corner: {kind: area, side: attacker, name: Ten narożnik, corner: north-west, size: [corner_short, corner_long], task_only: true}
    east_corner: {kind: area, side: attacker, name: Albo ten, corner: north-east, size: [corner_short, corner_long], task_only: true}
    outpost_site: {kind: hill, name: Placówka, at: [160, 80], radius: 13 cm, example: true, task_only: true}
    strategic_site: {kind: area, name: Teren Strategiczny, at: centre, size: special_size, task_only: true}
    key_site: {kind: woods, name: Kluczowa Pozycja, at: [20, 92], radius: 12 cm, example: true, task_only: true}
    held_ground: {kind: area, side: defender, name: Broniony pas, edge: north, depth: hold_depth, task_only: true}
  require:
    - {inside: [camp_site, defender_zone]}

sequences:
  before_battle:
    name: Przed bitwą
    steps:
      opponent:
        text: Dowiedz się, z kim grasz i jaką nację wystawia.
        card: Poznaj przeciwnika i jego nację.
      army_list:
        text: Wybierz rozpiskę i połóż ją zakrytą.
        card: Połóż rozpiskę zakrytą.
      battlefield:
        text: Rozstawcie {rule:placing_terrain|tereny}.
        card: Rozstawcie tereny, co najmniej {terrain_gap} od siebie.
      strength:
        text: Każdy ujawnia tylko liczbę Punktów Siły (PS) swojej armii.
        card: Ujawnij tylko PS armii.
      recon:
        text: >-
          Wyciągnijcie zaciśnięte pięści: kto ukrył w dłoni kostkę, ten wysyła {rule:recon|zwiad}. Porównajcie PS zwiadu
          oraz {rulebook:recon_points}, rzućcie na straty i przeliczcie {rulebook:motivation|Motywację}.
        card: >-
          Kostka w pięści to zwiad. Porównajcie jego PS i {rulebook:recon_points}, rzućcie na straty, przeliczcie
          {rulebook:motivation|Motywację}.
      tasks:
        text: >-
          Ustalcie, kto atakuje, a kto się broni (tabela {table:strength}), i {rule:choosing_tasks|wybierzcie zadania}.
        card: Ustalcie role, tajne zadania (po jednym) i neutralne.
      tactics:
        text: Wybierzcie taktyki, pamiętając o {rule:tactics|zmianach}.
        card: Wybierzcie taktyki.
      effects:
        text: Wylosujcie {rulebook:effects}.
        card: "Wylosujcie efekty. Teren dostawiony lub przesunięty efektem: co najmniej {moved_gap} od innych."
      deployment:
        text: Wystawiajcie pułki {rule:deploying|na zmianę}; zaczyna Obrońca.
        card: Wystawiajcie po jednym pułku, zaczyna Obrońca.
      battle:
        text: Rozpocznijcie pierwszą turę.
        card: Rozpocznijcie bitwę.

rules:
  placing_terrain:
    name: Wystawianie terenów
    section: setup
    text: >-
      Między wystawianymi terenami zostawcie co najmniej {terrain_gap}. Teren dostawiony lub przesunięty efektem musi
      znaleźć się co najmniej {moved_gap} od pozostałych.
  deploying:
    name: Rozstawianie sił
    section: setup
    text: |-
      Strefa rozstawienia jest szeroka na {zone_width} i głęboka na {zone_depth}. Leży pośrodku długiej krawędzi gracza.
      Gracze wystawiają na zmianę po jednym pułku, a pierwszy robi to Obrońca.

      - Każda podstawka staje co najmniej {enemy_gap} od podstawek przeciwnika. Nie zwalnia z tego
        {rulebook:forced_march}, {rulebook:wide_outflanking} ani {rulebook:recon}.
      - Pułk, który wykorzystuje {rulebook:forced_march} lub {rulebook:wide_outflanking}, zaczyna z wytyczną
        {rulebook:move}. Wolno ją zmienić w fazie rozkazów.
      - Jednostki pułku wystawianego z wytyczną {rulebook:defence} mogą od razu obsadzić budynki, na przykład w swojej
        strefie, w {rulebook:ambush|Zasadzce} czy na {task:outpost|Wysuniętej Placówce}.
      - Inny pułk musi najpierw zmienić wytyczną w fazie rozkazów. Potem obsadza budynek jak zwykle: potrzebuje rozkazu
        {rulebook:defence}, manewru specjalnego i punktu rozkazu.
    card: >-
      Zawsze co najmniej {enemy_gap} od wroga. {rulebook:forced_march} i {rulebook:wide_outflanking} dają wytyczną
      {rulebook:move}; wolno ją zmienić w fazie rozkazów. Budynki od razu obsadza tylko pułk z wytyczną
      {rulebook:defence}.
  recon:
    name: Zwiad
    text: |-
      Obowiązuje {rulebook:improved_recon} z erraty. Gdy rozstrzygniecie testy strat i zdejmiecie podstawki, obliczcie
      {rulebook:motivation|Motywację} od nowa. Strat ze zwiadu nie wlicza się do {rulebook:breaking|Złamania} pułku.

      Po zwiadzie, bez względu na jego wynik, {rulebook:vanguard} staje się zwykłym pułkiem. Wystawia się ją we własnej
      strefie według zasad {rulebook:forced_march|Forsownego Marszu}: korzysta z niego, wyruszając ze strefy, i ma
      wytyczną {rulebook:move}.
    card: >-
      {rulebook:improved_recon} (errata). Strat nie wlicza się do {rulebook:breaking|Złamania} pułku. Bez względu na
      wynik {rulebook:vanguard} jest potem zwykłym pułkiem: zaczyna {rulebook:forced_march} z własnej strefy, z wytyczną
      {rulebook:move}.
  tactics:
    name: Zmiany w taktykach i zasadach
    suspends: [lengthwise_play, fortune_favours_the_bold]
    text: |-
      - **{rulebook:terrain_choice}.** Dostawienie lub usunięcie terenu, który choćby częściowo leży w strefie
        rozstawienia któregokolwiek gracza, kosztuje dodatkowo {zone_surcharge} PS. Ponadto drugie użycie tej taktyki
        jest droższe o {second_surcharge} PS, a trzecie o {third_surcharge} PS od ceny z podręcznika.
      - **{rulebook:quick_attack}.** Każdy wydany PS powiększa strefę rozstawienia o {quick_step}, najwyżej o
        {quick_most} za {quick_most_points} PS. Rośnie tylko głębokość strefy, a odstęp od wroga nadal obowiązuje.
      - Taktyka **{rulebook:lengthwise_play}** jest zakazana, a zasady **{rulebook:fortune_favours_the_bold}** się nie
        stosuje.
    card: |-
      - {rulebook:terrain_choice}: +{zone_surcharge} PS za teren choćby częściowo w dowolnej strefie rozstawienia;
        ponadto drugi raz +{second_surcharge} PS, trzeci +{third_surcharge} PS.
      - {rulebook:quick_attack}: strefa głębsza o {quick_step} za każdy PS, najwyżej o {quick_most}.
      - Nie stosuje się: {rulebook:lengthwise_play}, {rulebook:fortune_favours_the_bold}.
  control:
    name: Kontrola terenu
    text: |-
      Kontrolujesz teren, jeśli stoi na nim twoje wojsko w sile co najmniej
      {control_bases, plural, one {# podstawki} few {# podstawek} many {# podstawek} other {# podstawki}} i masz tam co
      najmniej {control_ratio} razy tyle podstawek co przeciwnik. Liczą się tylko te, które mieszczą się na nim w całości.

      **Kontroli nie dają** podstawki uciekające ani pojedyncze podstawki, które nie mogą tworzyć skwadronów: dowódcy,
      działa, mehter, jasyr i wozy amunicyjne.
    card: >-
      Co najmniej {control_bases, plural, one {# podstawka} few {# podstawki} many {# podstawek} other {# podstawki}} w
      całości na terenie i co najmniej {control_ratio} razy tyle co wróg. Nie liczą się uciekający, dowódcy, działa, mehter, jasyr
      ani wozy amunicyjne.
  special_terrain:
    name: Teren specjalny
    text: >-
      Teren zadania neutralnego jest specjalny. Mierzy {special_size} średnicy i nie działają na niego żadne efekty ani
      zasady specjalne. Innych terenów nie wolno stawiać ani przesuwać bliżej niż {special_gap} od niego. Jeśli wskazany
      teren ma zły rozmiar, wymieńcie go, a zbyt bliskie tereny odsuńcie.{ruling:special_terrain}
    card: >-
      Teren zadania neutralnego. Średnica {special_size}, inne tereny co najmniej {special_gap} od niego (inaczej
      wymieńcie go lub je odsuńcie). Odporny na efekty i zasady specjalne.
  camp:
    name: Obóz
    side: defender
    text: >-
      Obóz mierzy {camp_size} i cały musi się zmieścić w strefie rozstawienia Obrońcy. Wolno go dosunąć do innych
      terenów, nawet gdy jest terenem specjalnym. Kawaleria i artyleria traktują go jak trudny teren. Obrońca, któremu
      taktyka {rulebook:fortifications} lub zasady armii dają umocnienia, może postawić je wokół Obozu.
    card: >-
      Mierzy {camp_size} i cały leży w strefie Obrońcy. Zawsze może stykać się z innymi terenami. Trudny teren dla
      kawalerii i artylerii. Kto ma umocnienia, może go nimi otoczyć. Tatarzy zamiast niego stawiają Jasyr, gdziekolwiek
      w strefie.
  jasyr:
    name: Jasyr
    section: forces
    side: defender
    text: >-
      Broniący się Tatarzy zawsze wystawiają Jasyr zamiast Obozu. Jego podstawki stają gdziekolwiek w ich strefie
      rozstawienia, razem lub osobno. Kontrolę nad nim i uwalnianie go rozstrzygajcie według podręcznika. Punkty daje
      tylko w zadaniu {task:camp_defence}.
  choosing_tasks:
    name: Wybór zadań
    section: setup
    text: >-
      Każdy gracz zapisuje jedno zadanie z listy swojej roli i ujawnia je dopiero po bitwie. Trzecie zadanie, neutralne,
      znają obaj. Wskazuje je gracz Znacznie Słabszy, a jeśli takiego nie ma, rozstrzyga tabela {table:neutral_draw}.
      Zadania dają punkty zwycięstwa (PZ).

tables:
  strength:
    name: Różnica sił
    section: setup
    by: {name: Różnica PS, range: 0+}
    rows:
      even: {range: 0-4, text: "**Wyrównane Siły:** o wyborze roli decyduje {table:roll_off|rzut}."}
      weaker: {range: 5-9, text: "Gracz **Słabszy** wybiera rolę."}
      much_weaker: {range: 10+, text: "Gracz **Znacznie Słabszy** wybiera rolę i zadanie neutralne."}
  roll_off:
    name: Rzut o wybór roli
    section: setup
    roll: d10
    opposed: true
    rows:
      won: {range: higher, text: Ty wybierasz rolę.}
      lost: {range: lower, text: Rolę wybiera przeciwnik.}
      tied: {range: tie, text: Rzućcie ponownie., reroll: true, ruling: rolls}
  neutral_draw:
    name: Losowanie zadania neutralnego
    section: setup
    roll: d10
    ruling: rolls
    rows:
      outpost: {range: 1-3, text: "{task:outpost}"}
      strategic_terrain: {range: 4-6, text: "{task:strategic_terrain}"}
      camp_defence: {range: 7-9, text: "{task:camp_defence}"}
      once_more: {range: 0, text: Rzućcie ponownie., reroll: true}
  centre_terrain:
    name: Teren Strategiczny
    section: setup
    roll: d10
    rows:
      gentle_hill: {range: 1-3, text: Łagodne wzgórze}
      copse: {range: 4-6, text: Zagajnik}
      forest: {range: 7-8, text: Las}
      village: {range: 9-0, text: Wioska}

tasks:
  attack:
    name: Zadanie Atakującego
    side: attacker
    secret: true
    text: Wykonane daje {task_points} PZ Atakującemu, niewykonane tyle samo Obrońcy.
    card: "Sukces: {task_points} PZ dla ciebie. Porażka: {task_points} PZ dla przeciwnika."
    options:
      rear_attack:
        name: Atak na tyły
        text: >-
          Wyprowadź ze stołu dowódcę i co najmniej {rear_bases, plural, one {# podstawkę dającą} few {# podstawki
          dające} many {# podstawek dających} other {# podstawki dającej}} {rule:control|kontrolę}. Muszą zejść przez
          odcinek krawędzi, do którego przylega strefa rozstawienia Obrońcy. Mogą pochodzić z różnych pułków i nie liczą
          się jako straty.
        card: >-
          Wyprowadź przez krawędź w strefie Obrońcy dowódcę i {rear_bases, plural, one {# podstawkę dającą} few {#
          podstawki dające} many {# podstawek dających} other {# podstawki dającej}} kontrolę, z dowolnych pułków. Nie
          są stratami.
        done: exited_bases >= rear_bases and exited_commander
        explain: >-
          Dowódca i co najmniej {rear_bases, plural, one {# podstawka} few {# podstawki} many {# podstawek} other {#
          podstawki}}.
        place: rear_edge
      attrition:
        name: Wyniszczenie
        text: >-
          Co najmniej połowa pułków Obrońcy, zaokrąglona w górę, musi zostać {rulebook:wiped_out|zniesiona}: na przykład
          2 z 3 lub 4, a 3 z 5 lub 6.
        card: "Znieś co najmniej połowę pułków Obrońcy, zaokrąglając w górę: 2 z 3 lub 4, a 3 z 5 lub 6."
        done: wiped_out >= half_of(regiments)
        explain: Zniesiono co najmniej połowę pułków.
      outmanoeuvre:
        name: Wymanewrowanie
        text: >-
          Zapisując to zadanie, a więc zanim Obrońca się rozstawi, wybierz jeden z narożników po jego stronie. Twój cel
          to prostokąt, który sięga od narożnika na {corner_long} wzdłuż boku stołu i na {corner_short} wzdłuż krawędzi
          Obrońcy. Musisz go {rule:control|kontrolować} na koniec bitwy.
        card: Od razu zapisz jeden narożnik po stronie Obrońcy. Kontroluj go na koniec bitwy.
        done: controls(attacker.corner_bases, defender.corner_bases)
        explain: Atakujący ma co najmniej {control_bases} i co najmniej {control_ratio} razy tyle co przeciwnik.
        place: [west_corner, east_corner]
  defence:
    name: Zadanie Obrońcy
    side: defender
    secret: true
    text: Wykonane daje {task_points} PZ Obrońcy, niewykonane tyle samo Atakującemu.
    card: "Sukces: {task_points} PZ dla ciebie. Porażka: {task_points} PZ dla przeciwnika."
    options:
      key_position:
        name: Kluczowa Pozycja
        text: |-
          Przed bitwą wskaż w tajemnicy teren poza swoją strefą rozstawienia. Musisz go {rule:control|kontrolować} na
          koniec bitwy. Może to być Wysunięta Placówka lub Teren Strategiczny, ale nigdy Obóz. Wybór nie czyni terenu
          specjalnym, ale też nie odbiera mu tej cechy.

          Gdy przez stół płynie rzeka, musisz wskazać most. Liczą się wszystkie podstawki, które go dotykają, a jeśli
          nie ma dozwolonego terenu, weź inne zadanie.{ruling:key_position}

          Jeśli Atakujący usunie twój teren, wybierz inny albo zmień zadanie, nadal w tajemnicy. Samo przesunięcie
          terenu niczego nie zmienia.
        card: >-
          Zapisz teren poza swoją strefą, ale nie Obóz. Gdy jest rzeka, musi to być most (wystarczy go dotykać).
          Kontroluj go na koniec bitwy. Jeśli go brak lub wróg go usunie (nie przesunie), zmień teren lub zadanie.
        done: controls(defender.key_bases, attacker.key_bases)
        explain: Obrońca ma co najmniej {control_bases} i co najmniej {control_ratio} razy tyle co przeciwnik.
        place: key_site
      little_harm:
        name: Małe szkody nam uczynili
        text: >-
          Co najmniej połowa twoich pułków musi uniknąć {rulebook:wiped_out|zniesienia}. Połowę liczy się jak w zadaniu
          {task:attrition}; oba mogą się udać naraz.
        card: >-
          Uchroń przed zniesieniem co najmniej połowę swoich pułków, zaokrąglając w górę: 2 z 3 lub 4, a 3 z 5 lub 6.
        done: regiments - wiped_out >= half_of(regiments)
        explain: Ocalała co najmniej połowa pułków.
      hold_position:
        name: Utrzymanie pozycji
        text: >-
          Po bitwie policz podstawki Atakującego, które dają {rule:control|kontrolę} i stoją w całości w pasie
          {hold_depth} od twojej krawędzi. Może ich być najwyżej {hold_bases}.
        card: >-
          Po bitwie policz wrogie podstawki dające kontrolę, które stoją w całości do {hold_depth} od twojej krawędzi.
          Może ich być najwyżej {hold_bases}.
        done: intruders <= hold_bases
        explain: Najwyżej {hold_bases}.
        place: held_ground
  neutral:
    name: Zadanie neutralne
    drawn: neutral_draw
    text: >-
      Każde z tych zadań dotyczy {rule:special_terrain|terenu specjalnego}. Kto {rule:control|kontroluje} go na koniec
      bitwy, zdobywa {neutral_points} PZ. Teren, którego nie kontroluje nikt, nie daje punktów.
    card: "Teren specjalny. Kontrola na koniec bitwy: {neutral_points} PZ."
    options:
      outpost:
        name: Wysunięta Placówka
        text: |-
          Atakujący wskazuje wzgórze, wioskę, las lub zagajnik poza własną strefą rozstawienia. Teren może leżeć w strefie
          Obrońcy; jeśli żaden się nie nadaje, ustalcie inne zadanie.{ruling:special_terrain}

          Obrońca może obsadzić Placówkę jednym dowódcą i dowolną częścią jednego pułku. Jednostki dodatkowe wchodzą w
          grę tylko wtedy, gdy dołączono je do tego pułku przed bitwą. Placówkę na wzgórzu wolno mu umocnić.
        card: >-
          Atakujący wskazuje wzgórze, wioskę, las lub zagajnik poza swoją strefą (brak: inne zadanie). Obrońca może tam
          wystawić dowódcę i jednostki jednego pułku (dodatkowe tylko dołączone przed bitwą), a wzgórze umocnić.
        place: outpost_site
      strategic_terrain:
        name: Zajęcie Terenu Strategicznego
        text: >-
          Atakujący zdejmuje teren leżący najbliżej środka stołu. Dokładnie pośrodku postawcie nowy, wylosowany z tabeli
          {table:centre_terrain}.
        card: Atakujący zdejmuje teren najbliższy środka stołu. Pośrodku staje nowy, z tabeli {table:centre_terrain}.
        place: strategic_site
      camp_defence:
        name: Obrona Obozu
        text: |-
          Walka toczy się o {rule:camp}. Jeśli bronią się Tatarzy, stawką jest {rule:jasyr}:

          - Tatarzy zdobywają {neutral_points} PZ, gdy kontrolują wszystkie jego podstawki, a Atakujący, gdy wszystkie
            uwolni. Za część Jasyru nikt nie punktuje.
          - Jeśli Obrońca wyrżnie choć jedną podstawkę, zadanie daje tylko {slaughter_points} PZ Atakującemu, bez
            względu na liczbę ofiar.
        card: >-
          Walka o Obóz. Broniący się Tatarzy muszą kontrolować cały Jasyr, a Atakujący cały uwolnić. Jeśli Obrońca
          wyrżnie choć jedną podstawkę, zadanie daje tylko {slaughter_points} PZ Atakującemu.
        place: camp_site

facts:
  exited_bases:
    kind: count
    when: attack == rear_attack
    label: Wyprowadzone podstawki
    text: Bez uciekających, dowódców, dział, mehteru, jasyru i wozów amunicyjnych.
  exited_commander:
    kind: flag
    when: attack == rear_attack
    label: Wyprowadzony dowódca
  corner_bases:
    kind: count
    per: side
    when: attack == outmanoeuvre
    label: Podstawki w narożniku
    text: Stojące tam w całości, bez uciekających, dowódców, dział, mehteru, jasyru i wozów amunicyjnych.
  key_bases:
    kind: count
    per: side
    when: defence == key_position
    label: Podstawki na pozycji
    text: >-
      Stojące tam w całości (mostu wystarczy dotykać), bez uciekających, dowódców, dział, mehteru, jasyru i wozów
      amunicyjnych.
  intruders:
    kind: count
    when: defence == hold_position
    label: Podstawki Atakującego w pasie {hold_depth}
    text: Stojące tam w całości, bez uciekających, dowódców, dział, mehteru, jasyru i wozów amunicyjnych.
  regiments:
    kind: count
    range: 1+
    when: attack == attrition or defence == little_harm
    label: Pułki Obrońcy
  wiped_out:
    kind: count
    when: attack == attrition or defence == little_harm
    label: W tym zniesione
  tatars:
    kind: flag
    when: neutral == camp_defence
    label: Stawką jest Jasyr
  jasyr_bases:
    kind: count
    range: 1+
    when: neutral == camp_defence and tatars
    label: Wszystkie podstawki
  jasyr_held:
    kind: count
    when: neutral == camp_defence and tatars
    label: Pod kontrolą Tatarów
  jasyr_freed:
    kind: count
    default: 0
    when: neutral == camp_defence and tatars
    label: Uwolnione
  jasyr_slaughtered:
    kind: count
    default: 0
    when: neutral == camp_defence and tatars
    label: Wyrżnięte
  neutral_bases:
    kind: count
    per: side
    when: not tatars
    label: Podstawki na terenie zadania neutralnego
    text: Stojące tam w całości, bez uciekających, dowódców, dział, mehteru, jasyru i wozów amunicyjnych.

impossible:
  more_lost_than_fielded:
    when: wiped_out > regiments
    text: Nie można znieść więcej pułków, niż Obrońca wystawił.
  more_jasyr_than_fielded:
    when: jasyr_held + jasyr_freed + jasyr_slaughtered > jasyr_bases
    text: Każdą wystawioną podstawkę Jasyru liczy się najwyżej raz.

values:
  controls:
    takes: [own, other]
    value: own >= control_bases and own >= control_ratio * other
  half_of:
    takes: fielded
    value: ceil(fielded / 2)
  fulfilled:
    per: side
    value: attack.done if side == attacker else defence.done

scoring:
  own_task:
    label: Własne zadanie
    when: side.fulfilled
    points: task_points
    explain: Twoje tajne zadanie się powiodło.
  enemy_task:
    label: Zadanie wroga
    when: not enemy.fulfilled
    points: task_points
    explain: Tajne zadanie przeciwnika się nie powiodło.
  neutral_ground:
    label: Teren zadania neutralnego
    when: controls(side.neutral_bases, enemy.neutral_bases)
    points: neutral_points
    explain: >-
      Masz tam co najmniej {control_bases, plural, one {# podstawkę} few {# podstawki} many {# podstawek} other {#
      podstawki}} i co najmniej {control_ratio} razy tyle co przeciwnik. Nie dotyczy Jasyru.
  whole_jasyr:
    label: Cały Jasyr
    when: tatars and (jasyr_held if side == defender else jasyr_freed) == jasyr_bases
    points: neutral_points
    explain: >-
      Obrona Obozu: dla Tatarów, jeśli kontrolują cały, albo dla Atakującego, jeśli cały uwolnił. Nigdy po rzezi.
  slaughter:
    label: Rzeź Jasyru
    side: attacker
    when: jasyr_slaughtered > 0
    points: slaughter_points
    explain: Obrońca wyrżnął choć jedną podstawkę. Zamiast punktów za Cały Jasyr.

outcomes:
  attacker_wins:
    label: Zwycięstwo Atakującego
    when: attacker.score > defender.score
    explain: Atakujący ma więcej PZ.
    winner: attacker
  defender_wins:
    label: Zwycięstwo Obrońcy
    when: defender.score > attacker.score
    explain: Obrońca ma więcej PZ.
    winner: defender
  draw:
    label: Remis
    when: attacker.score == defender.score
    explain: Obaj mają tyle samo PZ.

examples:
  half_rounds_up:
    holds: half_of(3) == 2 and half_of(4) == 2 and half_of(5) == 3 and half_of(6) == 3
  attacker_takes_all_three:
    facts:
      attack: rear_attack
      exited_bases: 10
      exited_commander: true
      defence: hold_position
      intruders: 13
      neutral: camp_defence
      attacker.neutral_bases: 6
      defender.neutral_bases: 3
    scores: {attacker: 6, defender: 0}
    outcome: attacker_wins
  exactly_half_serves_both:
    text: >-
      Gracze odkrywają zadania: {task:attrition} oraz {task:little_harm}. Zniesiono {example_wiped_out} z
      {example_regiments} pułków Obrońcy, więc obaj zdobywają po {task_points} PZ. Na Wysuniętej Placówce Atakujący ma
      {example_attacker_bases, plural, one {# podstawkę} few {# podstawki} many {# podstawek} other {# podstawki}}
      przeciw {example_defender_bases}, czyli za mało, by ją kontrolować. Bitwa kończy się remisem.
    facts:
      attack: attrition
      defence: little_harm
      regiments: example_regiments
      wiped_out: example_wiped_out
      neutral: outpost
      attacker.neutral_bases: example_attacker_bases
      defender.neutral_bases: example_defender_bases
    scores: {attacker: 2, defender: 2}
    outcome: draw
  both_fail_and_the_centre_is_empty:
    facts:
      attack: outmanoeuvre
      attacker.corner_bases: 2
      defender.corner_bases: 0
      defence: key_position
      attacker.key_bases: 3
      defender.key_bases: 5
      neutral: strategic_terrain
      attacker.neutral_bases: 0
      defender.neutral_bases: 0
    scores: {attacker: 2, defender: 2}
    outcome: draw
  one_jasyr_base_slaughtered:
    facts:
      attack: attrition
      defence: little_harm
      regiments: 6
      wiped_out: 3
      neutral: camp_defence
      tatars: true
      jasyr_bases: 6
      jasyr_held: 5
      jasyr_slaughtered: 1
    scores: {attacker: 3, defender: 2}
    outcome: attacker_wins
  slaughter_pays_only_once:
    facts:
      attack: attrition
      defence: little_harm
      regiments: 6
      wiped_out: 3
      neutral: camp_defence
      tatars: true
      jasyr_bases: 6
      jasyr_held: 3
      jasyr_slaughtered: 3
    scores: {attacker: 3, defender: 2}
    outcome: attacker_wins
  half_the_jasyr_freed:
    facts:
      attack: outmanoeuvre
      attacker.corner_bases: 4
      defender.corner_bases: 2
      defence: hold_position
      intruders: 12
      neutral: camp_defence
      tatars: true
      jasyr_bases: 6
      jasyr_held: 3
      jasyr_freed: 3
    scores: {attacker: 2, defender: 2}
    outcome: draw
  no_breakthrough_without_a_commander:
    facts:
      attack: rear_attack
      exited_bases: 14
      defence: key_position
      attacker.key_bases: 1
      defender.key_bases: 3
      neutral: camp_defence
      tatars: true
      jasyr_bases: 4
      jasyr_held: 4
    scores: {attacker: 0, defender: 6}
    outcome: defender_wins

cards:
  roles: {name: Wybór ról, show: ["table:strength", "table:roll_off"]}
  draws: {name: Losowania, show: "table:neutral_draw"}
  ground: {name: Teren, show: ["rule:control", "rule:special_terrain", "rule:camp"]}
  taking_the_field: {name: Taktyki i rozstawienie, show: ["rule:tactics", "rule:deploying"]}

rulings:
  table:
    name: Stół
    kind: supplied
    original: Brak wymiarów stołu.
    text: Przyjmujemy stół z mapy, bo pasują do niego wszystkie odległości.
  victory:
    name: Koniec bitwy i zwycięzca
    kind: reading
    original: Brak długości bitwy i warunku zwycięstwa.
    text: Długość podaje podręcznik. Wygrywa ten, kto ma więcej PZ; równy wynik to remis.
  jasyr:
    name: Jasyr
    kind: reading
    original: Obóz ma być zawsze, choć Tatarzy go nie mają. Jasyr opisano tylko w jednym zadaniu, bez zasad uwalniania.
    text: Jasyr zastępuje Obóz w każdej bitwie. Uwalnia się go według podręcznika, a za część nie ma punktów.
  camp:
    name: Obóz
    kind: reading
    original: Wymiary nie mają jednostki, a stykanie się z terenami kłóci się z odstępami.
    text: Chodzi o centymetry. Obóz jest wyjątkiem od wszystkich odstępów między terenami.
  quick_attack:
    name: Szybki atak
    kind: reading
    original: Nie wiadomo, w którą stronę rośnie strefa.
    text: Rośnie w głąb stołu. Nawet gdy strefy się zetkną, podstawki zachowują odstęp od wroga.
  preparation:
    name: Straż Przednia
    kind: reading
    original: Straż Przednia staje we własnej strefie, a zarazem idzie Forsownym Marszem.
    text: Zaczyna Forsowny Marsz ze swojej strefy.
  rolls:
    name: Rzuty przed bitwą
    kind: supplied
    original: Pominięto remis i sposób losowania zadania.
    text: Remis się przerzuca. Tabelę losowania dodaliśmy tak, by każde zadanie miało równą szansę.
  terrain_choice:
    name: Wybór terenu
    kind: reading
    original: Brak ceny taktyki i nie wiadomo, czy dopłaty się sumują.
    text: >-
      Dopłatę za powtórzenie dolicza się do ceny z podręcznika, bez poprzedniej. Dopłata za strefę dochodzi do niej.
  special_terrain:
    name: Brak odpowiedniego terenu
    kind: supplied
    original: Może zabraknąć terenu do zadania neutralnego.
    text: Poprawcie rozmiar i odstępy albo zmieńcie zadanie.
  counting:
    name: Liczenie podstawek
    kind: reading
    original: Nie wiadomo, kiedy sprawdzać narożnik ani jak liczyć podstawki na granicy pasa.
    text: Narożnik sprawdza się po bitwie, a podstawka musi stać w pasie w całości.
  halves:
    name: Połowa pułków
    kind: reading
    original: Progi podano tylko dla kilku wielkości dywizji, a przy równym podziale spełniają je obie strony.
    text: Zawsze zaokrąglamy w górę. Zadania są niezależne, więc punktować mogą obaj gracze.
  key_position:
    name: Kluczowa Pozycja
    kind: supplied
    original: Dozwolonego terenu może nie być, a most bywa za mały.
    text: Bez takiego terenu zadanie jest niedostępne. Mostu wystarczy dotykać.
  slaughter:
    name: Rzeź Jasyru
    kind: reading
    original: Nie wiadomo, czy punkt należy się raz, czy za każdą podstawkę.
    text: Raz, a Obrońca nic nie dostaje. Rzeź może więc zmniejszyć zdobycz Atakującego.
  zones:
    name: Strefy rozstawienia
    kind: reading
    original: Strefa ma leżeć na bliżej nieokreślonej linii środkowej.
    text: Przylega do środka długiej krawędzi.
  exits:
    name: Wyprowadzone podstawki
    kind: reading
    original: Nie wiadomo, czy są stratami.
    text: Nie są.
  key_status:
    name: Kluczowa Pozycja a teren specjalny
    kind: reading
    original: Pozycja nie jest terenem specjalnym, choć wolno taki wybrać.
    text: Wybrany teren zachowuje swoje cechy.

credits:
  original: Fanowskie „krakowskie” zasady bitew dywizyjnych z 30 stycznia 2014 r., udostępnione do testów i swobodnych przeróbek.
  text: W zadaniu Zajęcie Terenu Strategicznego oryginał raz omyłkowo wymienia Wysuniętą Placówkę.
  model_written: true
