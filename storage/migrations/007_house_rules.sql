-- Tables and circles may now hold house rules, which an earlier version would misread or drop.
-- A circle's options part into the length of its usual game, and house rules for each game.
UPDATE circles SET state = json_set(
    state,
    '$.length', json_remove(
        json_extract(state, '$.options'), '$.chance_card', '$.transparent_seven', '$.voluntary_take'
    ),
    '$.house_rules', json_object(
        json_extract(state, '$.game'),
        json_remove(json_extract(state, '$.options'), '$.target', '$.deals')
    )
)
WHERE iif(
    json_valid(state),
    json_type(state, '$.options') = 'object' AND json_type(state, '$.game') = 'text',
    0
);

UPDATE circles SET state = json_remove(state, '$.options') WHERE json_valid(state);
