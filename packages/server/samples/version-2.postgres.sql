--
-- PostgreSQL database dump
--

\restrict i44Db6T2Ao0Fs05zHrfMRt79WMUuRDNXhznEh0hgdKQP8J0nPde4RSqwbCjDEtj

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

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: arcade_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.arcade_migrations (
    version integer NOT NULL
);


--
-- Name: room_allowances; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.room_allowances (
    key text NOT NULL,
    used integer NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: room_attachments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.room_attachments (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP,
    payload bytea
);


--
-- Name: room_attachments_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.room_attachments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: room_attachments_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.room_attachments_id_seq OWNED BY public.room_attachments.id;


--
-- Name: rooms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rooms (
    code text NOT NULL,
    revision integer NOT NULL,
    expires_at bigint NOT NULL,
    state text NOT NULL
);


--
-- Name: wordle_games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.wordle_games (
    id bigint NOT NULL,
    answer text NOT NULL,
    guess_count integer NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: wordle_ledger; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.wordle_ledger (
    secret text NOT NULL,
    games_opened bigint NOT NULL,
    places_taken integer NOT NULL
);


--
-- Name: room_attachments id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.room_attachments ALTER COLUMN id SET DEFAULT nextval('public.room_attachments_id_seq'::regclass);


--
-- Data for Name: arcade_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.arcade_migrations VALUES (1);
INSERT INTO public.arcade_migrations VALUES (2);


--
-- Data for Name: room_allowances; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.room_allowances VALUES ('rooms 1700002800000 127.0.0.1', 1, 1700002800000);


--
-- Data for Name: room_attachments; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: rooms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rooms VALUES ('XB3XMB', 4, 1700003603000, '{"version":1,"code":"XB3XMB","settings":{"way":"harvest","symbolsPerCard":3,"maxCards":7,"symbols":{"words":["chat","chien","cœur","pomme","lune","arbre","熊猫"]}},"members":[{"id":1,"nickname":"Ada","role":"player","key":"IdlYnhgbO_JJ4vRKvYt3a_1V00YYlwKJq_mCf8Vog4Y","seenAt":1700000003000},{"id":2,"nickname":"Zoë","role":"player","key":"sQaqxBmfyZ21zuDlFIS7ONId4RRdW5CVmPHF2AybTis","seenAt":1700000003000}],"hostId":1,"nextId":3,"isLocked":true,"removed":[],"gamesDealt":1,"game":{"players":[{"id":1,"nickname":"Ada"},{"id":2,"nickname":"Zoë"}],"startsAt":null,"table":{"way":"harvest","cards":[[3,5,0],[6,1,3],[2,6,5],[1,2,0],[1,5,4],[6,4,0],[4,2,3]],"stock":[],"centre":[0,1,2,3],"ring":[],"seats":[{"pile":[6],"kept":[],"lockedUntil":0,"slips":0,"hasLeft":false},{"pile":[5,4],"kept":[],"lockedUntil":0,"slips":0,"hasLeft":false}],"isOver":false},"match":{"seat":1,"base":5,"target":4,"symbol":4}},"resumedAt":1700000000000,"expiresAt":1700003603000}');


--
-- Data for Name: wordle_games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.wordle_games VALUES (2000149946, 'those', 2, 1700086400000);


--
-- Data for Name: wordle_ledger; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.wordle_ledger VALUES ('2aa198afd7959a56f68a9c6c9f45ea22975b105945190931e45e9a1e2728906b', 1, 1);


--
-- Name: room_attachments_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.room_attachments_id_seq', 1, false);


--
-- Name: arcade_migrations arcade_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.arcade_migrations
    ADD CONSTRAINT arcade_migrations_pkey PRIMARY KEY (version);


--
-- Name: room_allowances room_allowances_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.room_allowances
    ADD CONSTRAINT room_allowances_pkey PRIMARY KEY (key);


--
-- Name: room_attachments room_attachments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.room_attachments
    ADD CONSTRAINT room_attachments_pkey PRIMARY KEY (id);


--
-- Name: rooms rooms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);


--
-- Name: wordle_games wordle_games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wordle_games
    ADD CONSTRAINT wordle_games_pkey PRIMARY KEY (id);


--
-- Name: wordle_ledger wordle_ledger_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.wordle_ledger
    ADD CONSTRAINT wordle_ledger_pkey PRIMARY KEY (secret);


--
-- PostgreSQL database dump complete
--

\unrestrict i44Db6T2Ao0Fs05zHrfMRt79WMUuRDNXhznEh0hgdKQP8J0nPde4RSqwbCjDEtj

