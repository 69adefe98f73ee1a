-- One row, which a health check writes over to learn whether writing works.
CREATE TABLE health (
    filler BYTEA NOT NULL
);
INSERT INTO health (filler) VALUES ('\x00');
