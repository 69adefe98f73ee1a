-- One row, which a health check writes over to learn whether writing works.
CREATE TABLE health (
    filler BLOB NOT NULL
);
INSERT INTO health (filler) VALUES (x'00');
