-- There is a save for each run, so that starting one never replaces another.
CREATE TABLE saves_by_run (
    profile  TEXT NOT NULL,
    game     TEXT NOT NULL,
    run_id   TEXT PRIMARY KEY,
    score    INTEGER NOT NULL,
    caption  TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    file     BLOB NOT NULL,
    snapshot BLOB
);
INSERT OR IGNORE INTO saves_by_run SELECT * FROM saves;
DROP TABLE saves;
ALTER TABLE saves_by_run RENAME TO saves;

CREATE INDEX results_by_run ON results (run_id);

-- What waits in the outbox becomes the prefs from which package online works out what
-- to send. A best is always sent, so it need not move the starting time back.
INSERT OR REPLACE INTO prefs
SELECT outbox.profile, 'share-since.' || server,
       min(CASE WHEN results.score < bests.score THEN min(finished_at, queued_at) ELSE queued_at END)
FROM outbox
JOIN results ON results.id = outbox.result_id
LEFT JOIN bests ON bests.profile = results.profile AND bests.board = results.board
GROUP BY outbox.profile, server;

INSERT OR REPLACE INTO prefs
SELECT profile, 'share-renamed.' || server, max(queued_at)
FROM outbox
WHERE result_id = ''
GROUP BY profile, server;

DROP TABLE outbox;
