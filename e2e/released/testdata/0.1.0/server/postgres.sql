--
-- PostgreSQL database dump
--

\restrict kxq4oxijkG5N8IpPbyowag7dc04PdSpXFsHy73oPxmbtNwAjbVWMPV7AABOq9MW

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: batch_rows(jsonb); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.batch_rows(jsonb) RETURNS TABLE(value jsonb)
    LANGUAGE plpgsql IMMUTABLE ROWS 1
    AS $_$ BEGIN RETURN QUERY SELECT jsonb_array_elements($1); END $_$;


--
-- Name: unhex(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.unhex(text) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    AS $_$ SELECT decode($1, 'hex') $_$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: barred; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.barred (
    id text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: bests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bests (
    player bigint NOT NULL,
    ladder text NOT NULL COLLATE pg_catalog."C",
    minus_score bigint NOT NULL,
    score_id bigint NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    number bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    banned bigint NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: schema_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schema_version (
    version integer
);


--
-- Name: scores; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.scores (
    id bigint NOT NULL,
    player bigint NOT NULL,
    run_id text NOT NULL COLLATE pg_catalog."C",
    board text NOT NULL COLLATE pg_catalog."C",
    options text NOT NULL COLLATE pg_catalog."C",
    score bigint NOT NULL,
    summary text NOT NULL COLLATE pg_catalog."C",
    term text NOT NULL COLLATE pg_catalog."C",
    hidden bigint NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    file bytea NOT NULL
);


--
-- Name: server; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.server (
    id text NOT NULL COLLATE pg_catalog."C",
    address text NOT NULL COLLATE pg_catalog."C",
    last_player bigint NOT NULL,
    last_score bigint NOT NULL
);


--
-- Name: tallies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tallies (
    ladder text NOT NULL COLLATE pg_catalog."C",
    node bigint NOT NULL,
    players bigint NOT NULL
);


--
-- Name: terms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.terms (
    name text NOT NULL COLLATE pg_catalog."C",
    ended_at bigint NOT NULL,
    last_score bigint NOT NULL
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    hash text NOT NULL COLLATE pg_catalog."C",
    player bigint NOT NULL
);


--
-- Data for Name: barred; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: bests; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.bests VALUES (4, '2026-12-29 chase/1/daily=2026-12-29', -4, 11);
INSERT INTO public.bests VALUES (4, '2026-12-29 chase/1/enemies=5/speed=100', -429, 8);
INSERT INTO public.bests VALUES (4, '2026-12-29 gameboi/1/difficulty=normal', -17, 9);
INSERT INTO public.bests VALUES (4, '2026-12-29 hangman/1', -5922, 10);
INSERT INTO public.bests VALUES (4, '2026-12-29 smash/1/speed=100', -73, 7);
INSERT INTO public.bests VALUES (2, '2026-12-29 snake/1/speed=100', -1220, 3);
INSERT INTO public.bests VALUES (4, '2026-12-29 snake/1/speed=100', -520, 6);
INSERT INTO public.bests VALUES (1, '2026-12-29 snake/1/speed=100', -250, 2);
INSERT INTO public.bests VALUES (4, '2026-W53 chase/1/daily=2026-12-29', -4, 11);
INSERT INTO public.bests VALUES (4, '2026-W53 chase/1/enemies=5/speed=100', -429, 8);
INSERT INTO public.bests VALUES (4, '2026-W53 gameboi/1/difficulty=normal', -17, 9);
INSERT INTO public.bests VALUES (4, '2026-W53 hangman/1', -5922, 10);
INSERT INTO public.bests VALUES (4, '2026-W53 smash/1/speed=100', -73, 7);
INSERT INTO public.bests VALUES (2, '2026-W53 snake/1/speed=100', -1220, 3);
INSERT INTO public.bests VALUES (4, '2026-W53 snake/1/speed=100', -520, 6);
INSERT INTO public.bests VALUES (1, '2026-W53 snake/1/speed=100', -250, 2);
INSERT INTO public.bests VALUES (4, 'all chase/1/daily=2026-12-29', -4, 11);
INSERT INTO public.bests VALUES (4, 'all chase/1/enemies=5/speed=100', -429, 8);
INSERT INTO public.bests VALUES (4, 'all gameboi/1/difficulty=normal', -17, 9);
INSERT INTO public.bests VALUES (4, 'all hangman/1', -5922, 10);
INSERT INTO public.bests VALUES (4, 'all smash/1/speed=100', -73, 7);
INSERT INTO public.bests VALUES (2, 'all snake/1/speed=100', -1220, 3);
INSERT INTO public.bests VALUES (4, 'all snake/1/speed=100', -520, 6);
INSERT INTO public.bests VALUES (1, 'all snake/1/speed=100', -250, 2);
INSERT INTO public.bests VALUES (1, 'term:autumn snake/1/speed=100', -860, 1);


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.players VALUES (1, 'a79b930ac85355732239450e8211f250', 'Mango', 0, 1798563403171);
INSERT INTO public.players VALUES (2, 'b94a50d1cf2e91253bc7bfd0dc81b23c', 'さくら', 0, 1798563403377);
INSERT INTO public.players VALUES (3, '33b88d84fcc9c90f7ed885932df01cf3', 'Banned', 1, 1798563403423);
INSERT INTO public.players VALUES (4, 'a95fe0815a77b44fad0aaff2dfe4ec8b', 'Ann', 0, 1798563404518);


--
-- Data for Name: schema_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schema_version VALUES (1);


--
-- Data for Name: scores; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.scores VALUES (1, 1, '618a6c67d10217021ec75cb08a302ab3', 'snake/1/speed=100', 'speed=100', 860, 'Level 4 · 10 gems', 'autumn', 0, 1798563403194, 1798563403194, '\x894152434144450105736e616b6501010573706565640331303000a79b930ac85355732239450e8211f25003000000a61f24b808ca06029a0c047a027a04aa0a0278da0402c21004a20402d8018a0b02ea060472068206048a0b06a2040472028a05047202708a0b02fa0504aa0402f80bba0502e20b04fa0a06ba05046a06ba05046a02a0066202c005a206026a1bc977');
INSERT INTO public.scores VALUES (2, 1, 'eec1ec646ef30895fcf821618dfa2e4a', 'snake/1/speed=100', 'speed=100', 250, 'Level 2 · 3 gems', '', 0, 1798563403352, 1798563403352, '\x894152434144450105736e616b6501010573706565640331303000a79b930ac85355732239450e8211f25001000000c30d0cb808d20502920d04a20b067a047a06da04047a02d0057a0278ca060201f7bca5');
INSERT INTO public.scores VALUES (3, 2, 'ecc80f3b3a90e10c2ff1c493ce00e157', 'snake/1/speed=100', 'speed=100', 1220, 'Level 5 · 14 gems', '', 0, 1798563403410, 1798563403410, '\x894152434144450105736e616b6501010573706565640331303000b94a50d1cf2e91253bc7bfd0dc81b23c04000000b9242cb808ca06029a0c047a027a04aa0a0278da0402c21004a20402d8018a0b02ea060472068206048a0b06a2040472028a05047202708a0b02fa0504aa0402f80ba20602da0b046a06ba05046a02ca0104aa0202fa0304ea070260c20502e80be205028a0504aa04029a02049a0702f002ea0502d9fe88b4');
INSERT INTO public.scores VALUES (4, 3, '1988f340d787e545ef8118c8b26e2ada', 'snake/1/speed=100', 'speed=100', 1600, 'Level 6 · 18 gems', '', 0, 1798563403483, 1798563403483, '\x894152434144450105736e616b650101057370656564033130300033b88d84fcc9c90f7ed885932df01cf305000000f6293ab808ca06029a0c047a027a04aa0a0278da0402880dea0602ea060472069205046a02ea0604b20902ba0304ca020270ea0602e80cba0502e20b04fa0a06ba05046a06ba05046a02a0066202c005a20602e80be205028a0504aa04029a02049a0702f002ea0502900db205028a0a045206b209045a02aa0104b20102da0204aa0302b20104820206820404b201028208045a0258da0402375e08e7');
INSERT INTO public.scores VALUES (5, 1, 'edbe5ebd28eb53c03d5f5bb8ea0731b6', 'snake/1/speed=100', 'speed=100', 2000, 'Level 7 · 22 gems', '', 1, 1798563403574, 1798563403871, '\x894152434144450105736e616b6501010573706565640331303000a79b930ac85355732239450e8211f25006000000b9334ab808d20502920d04a20b067a047a06da04047a02d0057a0278ca0602880dea0602ea060472069205046a02ea0604b20902ba0304ca020270ea0602e80cba0502e20b04fa0a06ba05046a06ba05046a02a0066202c005a20602e80be205028a0504aa04029a02049a0702f002ea0502900dda04028a0a045a06820804b20102820404820206aa0104b20306da0204820206aa01045a02b009b20502a00c820502920304820a0250a20102a001e20802c20204e20802f20104a20102508205024c511f2e');
INSERT INTO public.scores VALUES (6, 4, '706b41fca7feb353cffe5599328d92ba', 'snake/1/speed=100', 'speed=100', 520, 'Level 3 · 6 gems', '', 0, 1798563404573, 1798563404573, '\x894152434144450105736e616b6501010573706565640331303000a95fe0815a77b44fad0aaff2dfe4ec8bcce6e3ebddf19bab2e000000a0191cb808d20502920d04a20b067a047a06da04047a02d0057a0278ca0602c21004a20402d8018a0b02ea060472068206048a0b06a2040472028a05047202708a0b02fa0504aa0402550899cd');
INSERT INTO public.scores VALUES (7, 4, '9967fcde175f6a79c511d741f4277bdd', 'smash/1/speed=100', 'speed=100', 73, 'Wave 5 · 74% on target', '', 0, 1798563404648, 1798563404648, '\x894152434144450105736d61736801010573706565640331303000a95fe0815a77b44fad0aaff2dfe4ec8babbb8dfbd4dea7c9f401000000a01d62fe0c4262ae06a4036cde01fc038e01ce03f2024cee01c20248c602e2028201ce04a00132de01489e01de0190018a02de01920398018e03e4014e9e048e0376b606d80276de01f6017cde01a401ea01de01c204c001de01dc03ac01de01c803ac01fe03880254a603f20364e603a4043cc602a8028001d60272b801de01428c019603e20270f604c6044aa604960354de0186046eee0298048c0196034e5ede01840264de018a019a01de01ae03bc01de0178e001de01e60294019e0290026286041c56de015ae6019e028a0274de01a2029801ae028803669604c2019a01b602c6028e01b604c00378de02b6046ee601ce02ac01de019a01d201de01b201f801de01e003bc01de01749601de01e00268de01e801d401de0186029e01f601f20174f601dc028401de01940494029e02d603ba01de01c803da018e029c0362ee02dc0494018e02545afe03ca037ade01a202be01de02646ce60384045ede02fe038001de018204bc01de0182048e03de019001d001de0166a801de0136f202de018001dc01de019c01d002de01d801be01de018403d001de01bc02e202de01c604b202de01dc01f402de01be02c002de01ae04d202de01fa03ae04de019604da03de01d802b603de01ee04ee02de018e04a003de019c04f403de014efe02de01ca04a203de01d003ba04de01d8038c04de01a003c604de01b603d204de01ac048005de01fe048405de018c04e005de019402e004de018403c005de017ad60638f35711');
INSERT INTO public.scores VALUES (8, 4, '68dd983e20adf8cc867ff1f19ea1d7b5', 'chase/1/enemies=5/speed=100', 'enemies=5/speed=100', 429, '1:15 · 11 enemies · 22 gems', '', 0, 1798563404754, 1798563404754, '\x8941524341444501056368617365010207656e656d69657301350573706565640331303000a95fe0815a77b44fad0aaff2dfe4ec8bdc8595e4d8d18dc2a301000000a724d5019e090202f201027c027a027c01ec02027c017a01ee0201017a017e0101ec0201f6010201f20102f60102027c017a027c027e0202f40102ee0201027c02f60102027c017a01ee0201027a017e01027a017c01f60101017e02017c017e01017e0201ee0202027c01f60102017a027e01027a017a027a017e02017a01ec02027e01017e0201f201027e02027a02ee020202f40102f60101027c02f60102027e01027a01ee0201027e0101ec0201f401027e0202e60302017c027a027c017e0202ea02017c01f60102017e01017e0201f201017e02027c02ea02017e01027a01f60101017c017e01017c017e01017c017e0201ec02017a02ee0202027a017e01017e02027e01017a027e01017a027c017c02f6010202f40102f6010102f20101f6010102e403027e02017c017a017e01017c017e01017c017e0201f401017a017c017a02f60102017a027e0202ec02027e02027c027e01027e01017c027e01027a027e02027a017e02017e02027c027a01f60101027a017e0101f40101f60101017c017e02017e01017e02017a027a01f60101017a027e01017e02017a017a027e01017a02ee020202e40302f60101027c027e01017e02027e02017e0102f20101f60101027e0101f401017a017c027e02027c027e0202f60101017a027e02027a027e0201f40101f60102017e01017e02017c027e02017c02ee0202027c027e01027a017e02027e01017e01027a017e0101f401017e01017c01f60102017c01e60302027a027e02017c027e02027c02f201027c01ea02017c017a017e01027a017e01027c027e0102f6010202f6010102535e3b89');
INSERT INTO public.scores VALUES (9, 4, '1ce5a6da9ba864191f58bce26c847442', 'gameboi/1/difficulty=normal', 'lives=3/difficulty=normal', 17, '17 points × 1', '', 0, 1798563404796, 1798563404796, '\x89415243414445010767616d65626f690102056c6976657301330a646966666963756c7479066e6f726d616c00a95fe0815a77b44fad0aaff2dfe4ec8bacc6f7fb8e8de5d4b801000000001f02120222020c0208025a0248020e0252028802021401040101010503029204010101050302c822010101050302b2cb01010101050302a6cc0c010401030103010301030103010301045d708d4e');
INSERT INTO public.scores VALUES (10, 4, 'fbf88c00ca4863757896d2adb77c8f53', 'hangman/1', 'length=7/misses=26/mode=evil', 5922, 'JAZZING · 26 misses · evil', '', 0, 1798563404955, 1798563404955, '\x89415243414445010768616e676d616e0103066c656e6774680137066d6973736573023236046d6f6465046576696c00a95fe0815a77b44fad0aaff2dfe4ec8bc3a4e0ea8ff8b08784010000000019020802240210000222021a0226021c0216020402060228020c021e0218020e02020230020a022a0214022c0232022e02123b73fa2a');
INSERT INTO public.scores VALUES (11, 4, '91ff44fe7ccf082d6cb6f88200d0a6f7', 'chase/1/daily=2026-12-29', 'enemies=6/speed=100', 4, '0:04 · 6 enemies · 0 gems', '', 0, 1798563405034, 1798563405034, '\x8941524341444501056368617365010207656e656d69657301360573706565640331303000a95fe0815a77b44fad0aaff2dfe4ec8b0002d0a20100eb020069922adc');


--
-- Data for Name: server; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.server VALUES ('TBQSXPAYLDV4XRJF2XL5XN3QBX', 'http://127.0.0.1:35335', 4, 11);


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tallies VALUES ('2026-12-29 chase/1/daily=2026-12-29', 4, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 chase/1/enemies=5/speed=100', 429, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 chase/1/enemies=5/speed=100', 281474976710662, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 gameboi/1/difficulty=normal', 17, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 hangman/1', 5922, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 hangman/1', 281474976710748, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 hangman/1', 562949953421313, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 smash/1/speed=100', 73, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 smash/1/speed=100', 281474976710657, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 snake/1/speed=100', 250, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 snake/1/speed=100', 520, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 snake/1/speed=100', 1220, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 snake/1/speed=100', 2000, 0);
INSERT INTO public.tallies VALUES ('2026-12-29 snake/1/speed=100', 281474976710659, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 snake/1/speed=100', 281474976710664, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 snake/1/speed=100', 281474976710675, 1);
INSERT INTO public.tallies VALUES ('2026-12-29 snake/1/speed=100', 281474976710681, 0);
INSERT INTO public.tallies VALUES ('2026-12-29 snake/1/speed=100', 281474976710687, 0);
INSERT INTO public.tallies VALUES ('2026-W53 chase/1/daily=2026-12-29', 4, 1);
INSERT INTO public.tallies VALUES ('2026-W53 chase/1/enemies=5/speed=100', 429, 1);
INSERT INTO public.tallies VALUES ('2026-W53 chase/1/enemies=5/speed=100', 281474976710662, 1);
INSERT INTO public.tallies VALUES ('2026-W53 gameboi/1/difficulty=normal', 17, 1);
INSERT INTO public.tallies VALUES ('2026-W53 hangman/1', 5922, 1);
INSERT INTO public.tallies VALUES ('2026-W53 hangman/1', 281474976710748, 1);
INSERT INTO public.tallies VALUES ('2026-W53 hangman/1', 562949953421313, 1);
INSERT INTO public.tallies VALUES ('2026-W53 smash/1/speed=100', 73, 1);
INSERT INTO public.tallies VALUES ('2026-W53 smash/1/speed=100', 281474976710657, 1);
INSERT INTO public.tallies VALUES ('2026-W53 snake/1/speed=100', 250, 1);
INSERT INTO public.tallies VALUES ('2026-W53 snake/1/speed=100', 520, 1);
INSERT INTO public.tallies VALUES ('2026-W53 snake/1/speed=100', 1220, 1);
INSERT INTO public.tallies VALUES ('2026-W53 snake/1/speed=100', 2000, 0);
INSERT INTO public.tallies VALUES ('2026-W53 snake/1/speed=100', 281474976710659, 1);
INSERT INTO public.tallies VALUES ('2026-W53 snake/1/speed=100', 281474976710664, 1);
INSERT INTO public.tallies VALUES ('2026-W53 snake/1/speed=100', 281474976710675, 1);
INSERT INTO public.tallies VALUES ('2026-W53 snake/1/speed=100', 281474976710681, 0);
INSERT INTO public.tallies VALUES ('2026-W53 snake/1/speed=100', 281474976710687, 0);
INSERT INTO public.tallies VALUES ('all chase/1/daily=2026-12-29', 4, 1);
INSERT INTO public.tallies VALUES ('all chase/1/enemies=5/speed=100', 429, 1);
INSERT INTO public.tallies VALUES ('all chase/1/enemies=5/speed=100', 281474976710662, 1);
INSERT INTO public.tallies VALUES ('all gameboi/1/difficulty=normal', 17, 1);
INSERT INTO public.tallies VALUES ('all hangman/1', 5922, 1);
INSERT INTO public.tallies VALUES ('all hangman/1', 281474976710748, 1);
INSERT INTO public.tallies VALUES ('all hangman/1', 562949953421313, 1);
INSERT INTO public.tallies VALUES ('all smash/1/speed=100', 73, 1);
INSERT INTO public.tallies VALUES ('all smash/1/speed=100', 281474976710657, 1);
INSERT INTO public.tallies VALUES ('all snake/1/speed=100', 250, 1);
INSERT INTO public.tallies VALUES ('all snake/1/speed=100', 520, 1);
INSERT INTO public.tallies VALUES ('all snake/1/speed=100', 1220, 1);
INSERT INTO public.tallies VALUES ('all snake/1/speed=100', 2000, 0);
INSERT INTO public.tallies VALUES ('all snake/1/speed=100', 281474976710659, 1);
INSERT INTO public.tallies VALUES ('all snake/1/speed=100', 281474976710664, 1);
INSERT INTO public.tallies VALUES ('all snake/1/speed=100', 281474976710675, 1);
INSERT INTO public.tallies VALUES ('all snake/1/speed=100', 281474976710681, 0);
INSERT INTO public.tallies VALUES ('all snake/1/speed=100', 281474976710687, 0);
INSERT INTO public.tallies VALUES ('term:autumn snake/1/speed=100', 860, 1);
INSERT INTO public.tallies VALUES ('term:autumn snake/1/speed=100', 281474976710669, 1);


--
-- Data for Name: terms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.terms VALUES ('autumn', 1798563403305, 1);


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES ('edce052d0c73f132e2c9098e6953bf5545661c6d5e53f9502e8a7316a59252c0', 1);
INSERT INTO public.tokens VALUES ('4d26bc93d0d3502af1a653a1371d4d84db83184692c85fa318c089d53774d371', 2);
INSERT INTO public.tokens VALUES ('2458ec08d3b4b92c1d4b35296f60be7bc482bdc6724a37cbd3bc4e5c90b704af', 3);
INSERT INTO public.tokens VALUES ('2cadcf9379371ae6d16a77f369ac51519cecd31567d236fd5a416b48ecca67fe', 4);


--
-- Name: barred barred_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.barred
    ADD CONSTRAINT barred_pkey PRIMARY KEY (id);


--
-- Name: bests bests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_pkey PRIMARY KEY (player, ladder);


--
-- Name: players players_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_id_key UNIQUE (id);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (number);


--
-- Name: scores scores_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_pkey PRIMARY KEY (id);


--
-- Name: scores scores_player_run_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_player_run_id_key UNIQUE (player, run_id);


--
-- Name: tallies tallies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (ladder, node);


--
-- Name: terms terms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (name);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);


--
-- Name: bests_by_rank; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bests_by_rank ON public.bests USING btree (ladder, minus_score, score_id);


--
-- Name: tokens_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tokens_by_player ON public.tokens USING btree (player);


--
-- PostgreSQL database dump complete
--

\unrestrict kxq4oxijkG5N8IpPbyowag7dc04PdSpXFsHy73oPxmbtNwAjbVWMPV7AABOq9MW

