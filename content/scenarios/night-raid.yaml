format: 1
language: pl
system: bolt-action
title: Nocny rajd
summary: Komandosi wkradają się do uśpionego miasteczka, by przed świtem porwać niemieckiego generała.
briefing: |-
  Północna Francja, daleko za linią frontu. Miasteczko śpi za szczelnymi zasłonami, bo każde światło może ściągnąć
  bombowce. Tylko u wylotów rynku wartownicy przytupują z zimna. W najokazalszej kamienicy nocuje niezwykły gość:
  generał dowodzący niemiecką grupą armii, który przyjechał na inspekcję.

  Alianci wiedzą o tej wizycie. Ich ludzie już czekają w ciemnościach, a rozkaz jest krótki: przywieźć generała żywego.
  Jeśli się nie da, nie może doczekać rana.

  Tę samą historię możecie rozegrać w środkowych Włoszech albo w Rosji.

figures:
  budget: 1000
  turns: 7
  market_side: {value: 24-36 in, drawn: 26 in}
  advised_side: {value: 24-30 in, ruling: table}
  roads: 4
  adjutants: 2
  crewmen: 3
  crew_distance: 13 in
  first_reserve_turn: 1
  aim_penalty: 2
  armour: 7
  torch_cost: 5
  torch_bonus: 6
  unit_points: 1
  own_fire_penalty: 5
  example_far: 19 in
  example_near: 5 in
  example_roll: 3
  example_better_roll: example_roll + 1
  example_attacker_kills: 2
  example_defender_kills: 6
  example_attacker_points: example_attacker_kills * unit_points
  example_defender_points: example_defender_kills * unit_points - own_fire_penalty
  # For the drawing only: how far the sides of the market lie from the table's corner.
  market_west: 36 in - market_side / 2
  market_east: 36 in + market_side / 2
  market_south: 24 in - market_side / 2
  market_north: 24 in + market_side / 2

length:
  turns: turns
  extra:
    last_turn: {roll: d6, needs: 4-6}

sides:
  attacker:
    name: Atakujący
    text: Ma pojmać generała i wyprowadzić go przez własną krawędź stołu, a w ostateczności go zabić.
  defender:
    name: Obrońca
    text: Ma w porę obudzić garnizon i dopilnować, by generał doczekał świtu żywy i wolny.

terms:
  general: generał
  sentry: wartownik

forces:
  raiders:
    side: attacker
    points: budget
    text: >-
      Najlepiej alianci z selektora {rulebook:raiders} lub {rulebook:behind_enemy_lines}. Możecie zamienić się rolami
      albo sięgnąć po inne selektory, ale poniższe zakazy obowiązują zawsze.
    limits:
      no_artillery: {tags: artillery, at_most: 0}
      no_armour: {name: "Pojazdy o pancerzu {armour}+ lub lepszym", tags: armoured, at_most: 0}
  garrison:
    side: defender
    points: budget
    text: >-
      Dowolny selektor, który pasuje do miejsca i czasu akcji. Warta i poczet nie zajmują miejsc w limicie oddziałów.
      Układając rozpiskę, pamiętaj, że z kupionych oddziałów tylko czołg i piechota mogą zacząć grę na stole. Reszta
      nadciągnie dopiero po {rule:alarm|Alarmie}.
    troops:
      tank:
        name: Czołg
        tags: tank
        text: >-
          Opłacony z punktów armii. Jego załoga to
          {crewmen, plural, one {# figurka} few {# figurki} many {# figurek} other {# figurki}} o takim samym
          doświadczeniu jak pojazd.
      sentries:
        name: Wartownik
        count: roads
        tags: infantry
        free: true
        text: Pojedyncza figurka z karabinem, {rulebook:regular}, z atrybutem {rule:sentry|Warta}.
      staff:
        name: Poczet generała
        tags: infantry
        free: true
        text: >-
          Generał (w grze major) i
          {adjutants, plural, one {# adiutant} few {# adiutantów} many {# adiutantów} other {# adiutanta}},
          wszyscy {rulebook:regular}.

map:
  ground: night
  size: 72 x 48 in
  ruling: table
  text: Kręgi wokół jednego z wartowników to przedziały odległości z tabeli {table:alarm_test}.
  features:
    market: {kind: area, name: Rynek, at: centre, size: market_side}
    west_road: {kind: road, path: [[0, market_north - 1.5 in], [market_west, market_north - 1.5 in]], width: 3 in, example: true}
    north_road: {kind: road, path: [[market_east - 1.5 in, 48], [market_east - 1.5 in, market_north]], width: 3 in, example: true}
    east_road: {kind: road, path: [[72, market_south + 1.5 in], [market_east, market_south + 1.5 in]], width: 3 in, example: true}
    south_road: {kind: road, path: [[market_west + 1.5 in, 0], [market_west + 1.5 in, market_south]], width: 3 in, example: true}
    houses:
      kind: building
      at: centre
      size: market_side + 8 in
      minus: [market, west_road, north_road, east_road, south_road]
      example: true
    cottages: {kind: building, places: [[5.5, 38.5], [11, 39], [14, 10.5], [53, 43], [64.5, 8.5]], size: 4 x 3 in, example: true}
    fields: {kind: field, places: [[11, 18], [59.5, 29.5]], size: 8 x 5 in, example: true}
    copses: {kind: woods, places: [[6, 6], [65, 41]], radius: 4.5 in, example: true}
    scrub: {kind: woods, places: [[15, 4], [17, 44], [58.5, 38], [4, 14]], radius: 2.2 in, example: true}
    quarters: {kind: building, name: Kwatera generała, side: defender, at: [market_west - 2 in, 22], size: 4 x 7 in, example: true}
    crew_house:
      kind: building
      name: Kwatera załogi
      side: defender
      at: [market_west + 2.5 in, market_north + 2 in]
      size: 5 x 4 in
      example: true
    barriers:
      kind: obstacle
      name: Szlaban lub kozły
      example: true
      places:
        - [market_east + 0.5 in, market_south + 1.5 in]
        - [market_west + 1.5 in, market_south - 0.5 in]
        - [market_west - 0.5 in, market_north - 1.5 in]
        - [market_east - 1.5 in, market_north + 0.5 in]
    sentry_posts:
      kind: figure
      name: Wartownik
      side: defender
      rings: alarm_test
      example: true
      places:
        - [market_east - 1.5 in, market_south + 1.5 in]
        - [market_west + 1.5 in, market_south + 1.5 in]
        - [market_west + 1.5 in, market_north - 1.5 in]
        - [market_east - 1.5 in, market_north - 1.5 in]
    parked_tank: {kind: vehicle, name: Czołg, side: defender, at: centre}
    first_wave: {kind: entry, name: Pierwsza Fala, side: attacker, edge: [west, north, east, south]}
    way_out: {kind: exit, name: Droga ucieczki, side: attacker, path: [[46, 6.5], [46, 0.8]], example: true}
  require:
    - {apart: [parked_tank, crew_house], at_least: crew_distance}
    - {inside: [parked_tank, market]}

sequences:
  setup:
    name: Rozstawienie
    steps:
      town:
        name: Miasteczko
        text: >-
          Pośrodku stołu wytyczcie kwadratowy rynek o boku {market_side} (radzimy {advised_side}) i otoczcie go zwartą
          zabudową. Z czterech stron stołu doprowadźcie drogi, po jednej do każdego narożnika rynku. Resztę stołu
          zajmują poletka, zagajniki, zarośla i samotne chaty.
        card: Rynek o boku {market_side}, droga w każdym narożniku.
      edges:
        name: Krawędzie
        text: >-
          Wybierzcie krawędzie rozstawienia. Kto wyrzuci więcej na {dice:d6} (remis przerzućcie), bierze jedną z długich
          krawędzi, a jego przeciwnik przeciwległą.{ruling:deployment}
        card: Kto wyrzuci więcej, wybiera długą krawędź.
      posts:
        name: Posterunki
        text: >-
          Każdą drogę zagradza tuż przy rynku {rule:barrier|szlaban} albo {rule:wire|kozły z drutu kolczastego}; wybiera
          Obrońca.{ruling:obstacles} Przy każdej przeszkodzie staje jeden wartownik.
        card: Na każdej drodze wartownik oraz szlaban lub kozły (wybiera Obrońca).
      general:
        name: Generał i czołg
        text: >-
          Poczet generała zajmuje najokazalszy budynek przy rynku. Pusty czołg stoi dokładnie pośrodku placu. Załoga śpi
          w budynku przy rynku, co najmniej {crew_distance} od czołgu. Mierzcie od środka pojazdu do najbliższej ściany;
          na małym rynku wybierzcie dom blisko narożnika.
        card: >-
          Pusty czołg pośrodku. W budynkach przy rynku poczet generała oraz, co najmniej {crew_distance} od czołgu,
          załoga.
      garrison:
        name: Garnizon
        text: >-
          Obrońca wystawia połowę oddziałów, zaokrąglając w górę. Do tej połowy należy czołg, a poza nim tylko oddziały
          ze slotów piechoty; jeśli jest ich za mało, wystawia wszystkie.{ruling:deployment} Piechota zajmuje budynki
          przy rynku. Zamiast stawiać figurki, wystarczy zapisać, kto gdzie nocuje. Reszta sił czeka w
          {rulebook:reserve|Rezerwie}.
        card: >-
          Obrońca wystawia połowę oddziałów (zaokrąglając w górę): tylko czołg i piechotę (tę w budynkach przy rynku).
      raiders:
        name: Rajd
        text: >-
          Atakujący wyznacza połowę oddziałów, zaokrąglając w górę, do {rulebook:first_wave|Pierwszej Fali}. Wchodzą one
          z dowolnej krawędzi stołu. Reszta sił czeka w {rulebook:reserve|Rezerwie}.
        card: >-
          Połowa oddziałów Atakującego (zaokrąglając w górę) wchodzi z dowolnej krawędzi. Reszta obu armii czeka w
          Rezerwie.

rules:
  reserves:
    name: Rezerwy
    section: setup
    text: >-
      Rezerwy Atakującego mogą wchodzić już od tury {first_reserve_turn}, z jego własnej krawędzi. Rezerwy Obrońcy
      wchodzą z jego krawędzi, począwszy od tury po ogłoszeniu {rule:alarm|Alarmu}. Obie strony wykonują zwykłe testy
      wejścia z {rulebook:reserve|Rezerwy}.
    card: Atakującego od tury {first_reserve_turn}, Obrońcy od tury po Alarmie; z własnej krawędzi, po zwykłym teście.
  night:
    name: Walka nocna
    text: Od początku gry na całym stole obowiązują zasady {rulebook:night_fighting}.
    card: Od początku gry, na całym stole.
  sound_sleep:
    name: Twardy sen
    side: defender
    text: >-
      Przed {rule:alarm|Alarmem} czuwają tylko wartownicy. Pozostałym oddziałom Obrońcy nie wolno wydać innego rozkazu
      niż {rulebook:down}.
    card: Przed Alarmem wszyscy poza wartownikami dostają tylko rozkaz {rulebook:down}.
  sentry:
    name: Warta
    side: defender
    text: |-
      Wartownik ma stale rozkaz {rulebook:ambush}, który sam się odnawia. Jego kość rozkazu leży przy figurce i nigdy
      nie trafia do woreczka.

      Gdy wrogi oddział porusza się lub strzela, wartownik może spróbować się aktywować, ale tylko raz na dany ruch
      przeciwnika. Obrońca zgłasza próbę i wstrzymuje akcję. Dopiero wtedy mierzy odległość do tego oddziału i rzuca
      według tabeli {table:alarm_test}.

      - **Sukces:** wartownik ogłasza {rule:alarm} i strzela jak przy zwykłym rozkazie {rulebook:fire}.
      - **Porażka:** wartownik zachowuje rozkaz {rulebook:ambush}, a przeciwnik kończy swoją akcję.
    card: >-
      Stały rozkaz {rulebook:ambush}. Gdy wróg porusza się lub strzela, zgłoś próbę (każdy wartownik ma jedną na dany
      ruch), zmierz odległość i rzuć. Sukces to Alarm i strzał wartownika.
  alarm:
    name: Alarm
    text: |-
      Alarm ogłasza wartownik, któremu udało się aktywować. Jeśli nie żyje już żaden wartownik, ostrzał lub szturm na
      dowolny oddział Obrońcy wywołuje Alarm bez rzutu.{ruling:waking} Od tej chwili:

      - oddziały Obrońcy mogą otrzymywać dowolne rozkazy;
      - na rynku świecą latarnie, więc na całym placu, aż po ściany budynków, nie obowiązują zasady
        {rulebook:night_fighting}.
    card: >-
      Wywołuje go wartownik albo, gdy wszyscy już zginęli, atak na dowolny oddział (bez rzutu). Obrońca wydaje dowolne
      rozkazy, a na rynku nie obowiązują zasady {rulebook:night_fighting}.
  capture:
    name: Pojmanie generała
    text: |-
      Oddział Atakującego, który pokona poczet w walce wręcz, bierze generała do niewoli. Odtąd jeniec należy do tego
      oddziału i idzie tam, gdzie eskorta. Odzyskuje wolność, gdy Obrońca pokona eskortę w walce wręcz albo gdy zostanie
      ona rozproszona.

      Eskorta może wyprowadzić jeńca tylko przez własną krawędź Atakującego. Wolny generał nie może opuścić
      stołu.{ruling:last_casualty}
    card: >-
      Pokonaj poczet w walce wręcz i wyprowadź jeńca przez własną krawędź. Uwalnia go pokonanie eskorty wręcz lub jej
      rozproszenie. Wolny generał nie może opuścić stołu.
  death:
    name: Śmierć generała
    text: |-
      Generał ginie, gdy przy ostrzale oddziału, w którym się znajduje, wypadnie {rulebook:exceptional_damage} (dwie
      szóstki). Dotyczy to także strzałów Obrońcy do eskorty: zabicie w ten sposób własnego generała kosztuje go
      {own_fire_penalty, plural, one {# punkt} few {# punkty} many {# punktów} other {# punktu}} zwycięstwa (PZ).

      Przy zwykłych stratach generał schodzi z pocztu ostatni. Ginie też, gdy cały poczet przepadnie inaczej niż w walce
      wręcz. Wyniesienie ciała nic nie daje.{ruling:last_casualty}
    card: >-
      Zabija go {rulebook:exceptional_damage} przy ostrzale jego oddziału lub eskorty. Przy zwykłych stratach schodzi z
      pocztu ostatni; ginie też, gdy poczet przepadnie inaczej niż w walce wręcz.
  tank_crew:
    name: Załoga czołgu
    side: defender
    text: |-
      Pusty czołg nie jeździ i nie strzela. Załoga może ruszyć ku niemu już w turze ogłoszenia {rule:alarm|Alarmu}, o
      ile kość rozkazu czołgu nie została jeszcze użyta, oraz w każdej następnej. Aktywuje się właśnie tą kością. Wsiada
      na rozkaz {rulebook:run} i od tej pory czołg działa normalnie.

      Za każdego czołgistę, który zginie po drodze, rzućcie według tabeli {table:crew_losses}. Jeśli polegną wszyscy,
      Atakujący zabiera kość czołgu jako trofeum.
    card: >-
      Pusty czołg nie jeździ i nie strzela. Od Alarmu załoga aktywuje się kością czołgu (jeśli jest wolna) i wsiada na
      rozkaz {rulebook:run}. Gdy zginie cała, kość zabiera Atakujący.
  barrier:
    name: Szlaban
    text: >-
      Na początku gry szlabany są opuszczone. Opuszczony szlaban to trudny teren dla nieopancerzonych pojazdów kołowych.
      Pojazdy opancerzone taranują go bez przeszkód; nie spowalnia też piechoty ani nieopancerzonych pojazdów
      gąsienicowych. Piechocie wystarczy dotknąć szlabanu, by go podnieść. Podniesiony nikomu nie zawadza.
    card: >-
      Zaczyna opuszczony: trudny teren tylko dla nieopancerzonych pojazdów kołowych. Piechota podnosi go dotknięciem.
  wire:
    name: Kozły z drutu kolczastego
    text: >-
      Zasieki nie zapewniają osłony. Piechota i pojazdy kołowe traktują je jak trudny teren.
      Pojazd gąsienicowy o pancerzu {armour}+ lub lepszym pokonuje je na rozkaz {rulebook:advance} i
      niszczy odcinek, przez który przejechał. Dla lżejszych pojazdów gąsienicowych są trudnym terenem.{ruling:obstacles}
    card: >-
      Trudny teren, bez osłony. Pojazd gąsienicowy o pancerzu {armour}+ lub lepszym niszczy je, przejeżdżając na rozkaz
      {rulebook:advance}.
  torch:
    name: Latarka
    section: forces
    text: >-
      Każdy oddział piechoty może dokupić latarkę za {torch_cost} pkt. Nosi ją dowódca oddziału i nikomu jej nie
      przekazuje. Może ją zapalić przy rozkazie {rulebook:fire}, {rulebook:advance} lub {rulebook:run}, ale sam nie
      używa wtedy broni. Latarka daje +{torch_bonus} do {rulebook:spotting|rzutu na dostrzeżenie}; premię ma tylko jego
      oddział i tylko w tej aktywacji.
    card: >-
      Przy rozkazie {rulebook:fire}, {rulebook:advance} lub {rulebook:run} daje oddziałowi w tej aktywacji
      +{torch_bonus} do {rulebook:spotting|rzutu na dostrzeżenie}. Jego dowódca nie używa wtedy broni.

tables:
  alarm_test:
    name: Czujność warty
    section: rules
    text: Tyle musi wyrzucić wartownik, by ogłosić Alarm.
    by: {name: Odległość, range: 0+ in}
    test: d6
    tries: [2]
    columns:
      loud:
        name: Głośno
        text: >-
          Pojazd, piechota z rozkazem {rulebook:run} albo więcej niż jeden strzał. Także szturm i każda akcja, która
          pasuje do obu kolumn.
      quiet:
        name: Cicho
        text: Piechota z rozkazem {rulebook:advance} albo jeden strzał.
    rows:
      point_blank: {range: up to 3 in, cells: {loud: {needs: 2+}, quiet: {needs: 3+}}}
      close: {range: over 3 to 6 in, cells: {loud: {needs: 3+}, quiet: {needs: 4+}}}
      middling: {range: over 6 to 9 in, cells: {loud: {needs: 4+}, quiet: {needs: 5+}}}
      far: {range: over 9 to 12 in, cells: {loud: {needs: 5+}, quiet: {needs: 6}}}
      distant: {range: over 12 to 18 in, cells: {loud: {needs: 6}, quiet: {needs: never}}}
      out_of_earshot: {range: over 18 in, cells: {loud: {needs: never}, quiet: {needs: never}}}
  crew_losses:
    name: Straty załogi
    section: rules
    text: >-
      Rzut wskazuje poległego. Jeśli ten już nie żyje, ofiarę wybiera Obrońca. Przy {rulebook:exceptional_damage} wybiera
      ją Atakujący.
    card: >-
      Rzuć za każdego czołgistę, który zginie po drodze. Wskazany już nie żyje? Wybiera Obrońca.
      {rulebook:exceptional_damage}? Wybiera Atakujący.
    roll: d6
    rows:
      driver: {range: 1-2, name: Kierowca, text: Czołg nie ruszy z miejsca.}
      loader: {range: 3-4, name: Ładowniczy, text: "Czołg otrzymuje zasadę {rulebook:slow_load}."}
      commander: {range: 5-6, name: Dowódca czołgu, text: "Czołg ma −{aim_penalty} do trafienia."}

facts:
  fate:
    kind: choice
    label: Los generała
    options:
      taken: Wyprowadzony ze stołu
      captive: W niewoli
      free: Żywy i wolny
      dead: Zabity
  was_captured:
    kind: flag
    when: fate in (free, dead)
    label: Generał był wcześniej w niewoli
  own_fire:
    kind: flag
    when: fate == dead
    label: Generał zginął od ostrzału Obrońcy
  kills:
    kind: count
    per: side
    default: 0
    label: Zniszczone oddziały wroga
    text: Poczet i czołg (także zdobyty jako trofeum) liczą się po razie, wartownicy wcale.

impossible:
  shot_among_friends:
    when: own_fire and not was_captured
    text: Obrońca może trafić generała tylko wtedy, gdy strzela do jego eskorty.

endings:
  escape:
    label: Eskorta wyprowadza generała przez krawędź Atakującego
    when: fate == taken
    text: Gra kończy się natychmiast. Śmierć generała jej nie przerywa.

scoring:
  destroyed:
    label: Zniszczone oddziały
    when: fate == dead
    points: unit_points * side.kills
    explain: >-
      Tylko gdy generał zginął: {unit_points} PZ za oddział. Poczet i czołg liczą się, wartownicy nie.{ruling:sentries}
  own_general:
    label: Zabicie własnego generała
    side: defender
    when: own_fire
    points: -own_fire_penalty
    explain: Generał zginął od strzałów Obrońcy do eskorty.

outcomes:
  abducted:
    label: Wielkie zwycięstwo Atakującego
    when: fate == taken
    explain: Generał został wyprowadzony ze stołu.
    winner: attacker
  held:
    label: Małe zwycięstwo Atakującego
    when: fate == captive
    explain: Generał kończy grę na stole, w niewoli.
    winner: attacker
  never_captured:
    label: Wielkie zwycięstwo Obrońcy
    when: fate in (free, dead) and not was_captured
    explain: Generał żyje i ani razu nie trafił do niewoli.
    winner: defender
  rescued:
    label: Wielkie zwycięstwo Obrońcy
    when: fate == free and was_captured
    explain: Generał został odbity i kończy grę wolny.
    winner: defender
  dead_attacker_ahead:
    label: Małe zwycięstwo Atakującego
    when: fate == dead and attacker.score > defender.score
    explain: Generał zginął, a Atakujący ma więcej PZ.
    winner: attacker
    overrides: never_captured
  dead_defender_ahead:
    label: Małe zwycięstwo Obrońcy
    when: fate == dead and defender.score > attacker.score
    explain: Generał zginął, a Obrońca ma więcej PZ.
    winner: defender
    overrides: never_captured
  draw:
    label: Remis
    when: fate == dead and attacker.score == defender.score
    explain: Generał zginął, a obie strony mają tyle samo PZ.
    overrides: never_captured

examples:
  challenge_too_early:
    rule: sentry
    text: >-
      W pierwszej turze drogą nadjeżdża jeep SAS. Obrońca od razu zgłasza próbę, ale miarka pokazuje {example_far}. To za
      daleko: wartownik zostaje z rozkazem {rulebook:ambush} i podczas tego ruchu już nie spróbuje.
    holds: not alarm_test(example_far, loud, 6)
  challenge_at_close_range:
    rule: sentry
    text: >-
      Cierpliwszy Obrońca czeka, aż jeep podjedzie na {example_near}. Wyrzuca {example_roll}, więc wartownik ogłasza
      Alarm i strzela do pojazdu. Przy niższym wyniku przespałby sprawę, a jeep pomknąłby dalej.
    holds: alarm_test(example_near, loud, example_roll) and not alarm_test(example_near, loud, example_roll - 1)
  single_shot:
    rule: sentry
    text: >-
      Komandos strzela raz z odległości {example_near}. Jeśli wartownik przeżyje, może podjąć próbę. Jeden strzał jest
      cichy, więc {example_roll} nie wystarczy: Alarm wymaga co najmniej {example_better_roll}.
    holds: alarm_test(example_near, quiet, example_better_roll) and not alarm_test(example_near, quiet, example_roll)
  abduction_outweighs_losses:
    facts: {fate: taken, attacker.kills: 1, defender.kills: 5}
    outcome: abducted
  never_captured_despite_losses:
    facts: {fate: free, attacker.kills: 8, defender.kills: 0}
    outcome: never_captured
  own_fire_costs_the_game:
    text: >-
      Obrońca ostrzeliwuje eskortę i zabija generała. Do końca gry niszczy
      {example_defender_kills, plural, one {# oddział} few {# oddziały} many {# oddziałów} other {# oddziału}}, a
      Atakujący tylko {example_attacker_kills}. Po odjęciu kary Obrońca ma jednak {example_defender_points} PZ wobec
      {example_attacker_points} PZ przeciwnika, więc małe zwycięstwo odnosi Atakujący.
    facts:
      fate: dead
      was_captured: true
      own_fire: true
      attacker.kills: example_attacker_kills
      defender.kills: example_defender_kills
    scores: {attacker: 2, defender: 1}
    outcome: dead_attacker_ahead
  own_fire_outweighed:
    facts: {fate: dead, was_captured: true, own_fire: true, attacker.kills: 2, defender.kills: 8}
    scores: {attacker: 2, defender: 3}
    outcome: dead_defender_ahead
  level_after_own_fire:
    facts: {fate: dead, was_captured: true, own_fire: true, attacker.kills: 2, defender.kills: 7}
    scores: {attacker: 2, defender: 2}
    outcome: draw
  captured_then_freed:
    facts: {fate: free, was_captured: true}
    outcome: rescued
  flank_edge_is_no_way_out:
    facts: {fate: captive}
    outcome: held
  killed_without_capture:
    facts: {fate: dead, attacker.kills: 3, defender.kills: 1}
    scores: {attacker: 3, defender: 1}
    outcome: dead_attacker_ahead

cards:
  night_watch: {name: Uśpione miasteczko, show: ["rule:night", "rule:sound_sleep", "rule:alarm"]}
  the_general: {name: Generał i rezerwy, show: ["rule:capture", "rule:death", "rule:reserves"]}
  the_tank: {name: Czołg, show: ["rule:tank_crew", "table:crew_losses"]}
  in_the_dark: {name: Przeszkody i latarki, show: ["rule:barrier", "rule:wire", "rule:torch"]}

slips:
  billets:
    name: Kwatery garnizonu
    side: defender
    text: Zapisz, który oddział nocuje w którym budynku.
    lines: 5

markers:
  alarm_raised: {name: Alarm, side: defender}
  prisoner: {name: Jeniec, side: attacker}
  torch_lit: {name: Latarka, count: 4}

rulings:
  table:
    name: Stół
    kind: supplied
    original: Brak wymiarów stołu.
    text: Przyjmujemy stół z mapy i radzimy mniejszy rynek, by zostało miejsce na podejście.
  tank:
    name: Czołg, warta i poczet
    kind: reading
    original: >-
      Czołg, warta i poczet pojawiają się dopiero przy rozstawieniu, bez podanego kosztu. O ruchu załogi mowa tylko w
      turze Alarmu.
    text: >-
      Czołg trzeba kupić za punkty armii, a warta i poczet są darmowe. Załoga może działać także później, ilekroć ma
      wolną kość.
  torch:
    name: Latarka
    kind: reading
    original: Nie wiadomo, kto dostaje premię i na jak długo.
    text: Dostaje ją oddział z latarką, na jedną aktywację.
  escape:
    name: Droga ucieczki
    kind: reading
    original: Cel gry wymaga własnej krawędzi, a warunki zwycięstwa mówią o dowolnym zejściu ze stołu.
    text: Jeńca można wyprowadzić tylko przez własną krawędź, co od razu kończy grę.
  deployment:
    name: Krawędzie i garnizon
    kind: supplied
    original: Nie wiadomo, jak wybrać krawędzie ani co zrobić, gdy Obrońcy brakuje piechoty.
    text: Krawędzie przydziela rzut. Obrońca wystawia tyle piechoty, ile ma.
  obstacles:
    name: Przeszkody
    kind: supplied
    original: Nie wiadomo, kto wybiera przeszkody ani jak zasieki działają na lekkie pojazdy gąsienicowe.
    text: Wybiera Obrońca. Zasieki są dla tych pojazdów trudnym terenem.
  reserves:
    name: Rezerwy
    kind: reading
    original: Brak krawędzi dla rezerw Atakującego i wzmianki o testach.
    text: Rezerwy wchodzą z własnej krawędzi po zwykłym teście. Wczesne wejście Atakującego uznajemy za zamierzone.
  sentries:
    name: Punkty za wartę
    kind: supplied
    original: Nie wiadomo, czy warta, poczet i trofeum dają PZ.
    text: Poczet i czołg, zniszczony lub zdobyty, liczą się jak oddziały, a wartownicy nie.
  waking:
    name: Alarm bez warty
    kind: supplied
    original: Alarm ogłaszają tylko wartownicy, więc po ich śmierci garnizon spałby nawet pod ostrzałem.
    text: Gdy nie żyje już żaden wartownik, atak na dowolny oddział Obrońcy budzi wszystkich.
  last_casualty:
    name: Inne losy generała
    kind: supplied
    original: Brak zasad dla zwykłych strat pocztu, ucieczki generała i wspomnianego we wstępie wywiezienia zwłok.
    text: Generał ginie ostatni lub razem z całym pocztem i sam nie schodzi ze stołu. Ciało nie ma znaczenia.
  distances:
    name: Granice przedziałów
    kind: reading
    original: Sąsiednie przedziały mają wspólne końce, a o większych odległościach mówi tylko przykład.
    text: Odległość graniczna należy do bliższego przedziału. Poza ostatnim próba przepada bez rzutu.
  noise:
    name: Głośno czy cicho
    kind: reading
    original: >-
      Niektóre akcje, na przykład rozkaz {rulebook:advance} z kilkoma strzałami, pasują do obu kolumn, a szturm do
      żadnej.
    text: Wszystkie są głośne.
  dead_general:
    name: Generał zabity
    kind: reading
    original: Śmierć generała, którego nie pojmano, daje dwa wyniki naraz, a równa liczba PZ żadnego.
    text: Po śmierci generała zawsze rozstrzygają PZ. Ich równa liczba oznacza remis.
  rescue:
    name: Generał odbity
    kind: reading
    original: Żaden wynik nie obejmuje generała, którego pojmano, a potem uwolniono.
    text: Rajd się nie powiódł, więc Obrońca odnosi wielkie zwycięstwo.
  measuring:
    name: Połowy sił i odległość załogi
    kind: reading
    original: Nie wiadomo, jak dzielić siły ani skąd mierzyć odległość załogi.
    text: >-
      Obie strony dzielą oddziały, nie punkty, zaokrąglając w górę; czołg się wlicza. Mierzy się od środka czołgu do
      ściany budynku.
  barriers:
    name: Szlabany
    kind: reading
    original: Zamykają drogi, ale mowa tylko o tym, że spowalniają pojazdy kołowe.
    text: Na początku są opuszczone. Nie spowalniają piechoty ani gąsienic.

credits:
  original: Fanowski scenariusz do gry Bolt Action, opublikowany po polsku. Nasza kopia nie podaje autora ani tytułu, więc tytuł jest nasz.
  model_written: true
