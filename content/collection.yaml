format: 1
language: en
title: Six Scenarios
summary: Raids, battles and street fights for five games, with their rulings and their odds.
languages: [pl, fr, ru, en]
scenarios: [night-raid, krakow-division, capture, keeping-order, meeting-engagement, bull-run]
