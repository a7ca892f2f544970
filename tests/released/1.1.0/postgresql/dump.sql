--
-- PostgreSQL database dump
--

\restrict e5gMDOgA9jp5gmqneMmMoDec73PDiajxAsaVcacJzYOzrgNYGoSBglupfBpNDsl

-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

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
-- Name: refuse_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION USING MESSAGE = TG_TABLE_NAME || ' is append-only', ERRCODE = 'integrity_constraint_violation'; END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: audit_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_entries (
    index bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    actor text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL COLLATE pg_catalog."C",
    job text COLLATE pg_catalog."C",
    body text NOT NULL COLLATE pg_catalog."C",
    hashes bytea NOT NULL
);


--
-- Name: audit_head; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_head (
    pk integer NOT NULL,
    origin text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    CONSTRAINT ck_audit_head_one_row CHECK ((pk = 1))
);


--
-- Name: bridges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bridges (
    job_pk bigint NOT NULL,
    text text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: catalogue_parts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.catalogue_parts (
    version_pk bigint NOT NULL,
    number integer NOT NULL,
    text text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: catalogue_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.catalogue_versions (
    pk bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C",
    codes integer NOT NULL,
    letter_case text NOT NULL COLLATE pg_catalog."C",
    lengths json NOT NULL,
    imported_by text NOT NULL COLLATE pg_catalog."C",
    imported_at timestamp with time zone NOT NULL,
    CONSTRAINT ck_catalogue_versions_positive CHECK (((version > 0) AND (codes > 0)))
);


--
-- Name: catalogue_versions_pk_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.catalogue_versions_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: catalogue_versions_pk_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.catalogue_versions_pk_seq OWNED BY public.catalogue_versions.pk;


--
-- Name: chunks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chunks (
    id bigint NOT NULL,
    job_pk bigint NOT NULL,
    number integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    size integer NOT NULL,
    priority integer NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    attempt integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    error text COLLATE pg_catalog."C",
    queued_at timestamp with time zone,
    due_at timestamp with time zone,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    CONSTRAINT ck_chunks_done_has_time CHECK (((state = 'done'::text) = (finished_at IS NOT NULL))),
    CONSTRAINT ck_chunks_in_flight_is_watched CHECK (((state = ANY (ARRAY['queued'::text, 'running'::text, 'deferred'::text])) = (due_at IS NOT NULL))),
    CONSTRAINT ck_chunks_known_kind CHECK ((kind = ANY (ARRAY['rows'::text, 'last'::text, 'bridge'::text]))),
    CONSTRAINT ck_chunks_known_state CHECK ((state = ANY (ARRAY['waiting'::text, 'queued'::text, 'running'::text, 'deferred'::text, 'done'::text, 'failed'::text])))
);


--
-- Name: chunks_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.chunks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: chunks_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.chunks_id_seq OWNED BY public.chunks.id;


--
-- Name: counters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.counters (
    name text NOT NULL COLLATE pg_catalog."C",
    value bigint NOT NULL
);


--
-- Name: inputs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.inputs (
    job_pk bigint NOT NULL,
    chunk integer NOT NULL,
    text text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.jobs (
    pk bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    version_pk bigint NOT NULL,
    rules json NOT NULL,
    reading json NOT NULL,
    input_digest text NOT NULL COLLATE pg_catalog."C",
    key text COLLATE pg_catalog."C",
    replaces text COLLATE pg_catalog."C",
    total integer NOT NULL,
    invalid integer DEFAULT 0 NOT NULL,
    length_mismatch integer DEFAULT 0 NOT NULL,
    unknown_new integer DEFAULT 0 NOT NULL,
    unknown_old integer DEFAULT 0 NOT NULL,
    no_chain integer DEFAULT 0 NOT NULL,
    blocked integer DEFAULT 0 NOT NULL,
    found integer DEFAULT 0 NOT NULL,
    error text COLLATE pg_catalog."C",
    summary json,
    plan_digest text COLLATE pg_catalog."C",
    review text NOT NULL COLLATE pg_catalog."C",
    approvals_required integer NOT NULL,
    submitted_by text NOT NULL COLLATE pg_catalog."C",
    submitted_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    title text COLLATE pg_catalog."C",
    ticket text COLLATE pg_catalog."C",
    rule_notes json,
    applied boolean,
    lookup boolean DEFAULT false NOT NULL,
    CONSTRAINT ck_jobs_failed_has_cause CHECK (((state = 'failed'::text) = (error IS NOT NULL))),
    CONSTRAINT ck_jobs_finished_has_time CHECK (((state = ANY (ARRAY['queued'::text, 'running'::text])) = (finished_at IS NULL))),
    CONSTRAINT ck_jobs_known_review CHECK ((review = ANY (ARRAY['pending'::text, 'approved'::text, 'rejected'::text, 'superseded'::text]))),
    CONSTRAINT ck_jobs_known_state CHECK ((state = ANY (ARRAY['queued'::text, 'running'::text, 'succeeded'::text, 'failed'::text, 'cancelled'::text]))),
    CONSTRAINT ck_jobs_only_plans_reviewed CHECK (((state = 'succeeded'::text) OR (review = 'pending'::text))),
    CONSTRAINT ck_jobs_rows_add_up CHECK (((total > 0) AND (((((((invalid + length_mismatch) + unknown_new) + unknown_old) + no_chain) + blocked) + found) <= total) AND ((state <> 'succeeded'::text) OR (((((((invalid + length_mismatch) + unknown_new) + unknown_old) + no_chain) + blocked) + found) = total)))),
    CONSTRAINT ck_jobs_succeeded_has_plan CHECK (((state = 'succeeded'::text) = (plan_digest IS NOT NULL)))
);


--
-- Name: jobs_pk_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.jobs_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: jobs_pk_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.jobs_pk_seq OWNED BY public.jobs.pk;


--
-- Name: plan_codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.plan_codes (
    job_pk bigint NOT NULL,
    shard integer NOT NULL,
    text text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.results (
    job_pk bigint NOT NULL,
    "row" integer NOT NULL,
    chunk integer NOT NULL,
    old text NOT NULL COLLATE pg_catalog."C",
    new text NOT NULL COLLATE pg_catalog."C",
    outcome text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL COLLATE pg_catalog."C",
    chain text NOT NULL COLLATE pg_catalog."C",
    old_registered boolean NOT NULL,
    CONSTRAINT ck_results_found_has_chain CHECK (((outcome = 'found'::text) = (chain <> ''::text))),
    CONSTRAINT ck_results_known_outcome CHECK ((outcome = ANY (ARRAY['invalid'::text, 'length_mismatch'::text, 'unknown_new'::text, 'unknown_old'::text, 'no_chain'::text, 'blocked'::text, 'found'::text])))
);


--
-- Name: reviews; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reviews (
    pk bigint NOT NULL,
    job_pk bigint NOT NULL,
    reviewer text NOT NULL COLLATE pg_catalog."C",
    authenticated boolean NOT NULL,
    decision text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL COLLATE pg_catalog."C",
    ticket text COLLATE pg_catalog."C",
    plan_digest text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone NOT NULL,
    CONSTRAINT ck_reviews_has_reason CHECK ((reason <> ''::text)),
    CONSTRAINT ck_reviews_known_decision CHECK ((decision = ANY (ARRAY['approve'::text, 'reject'::text])))
);


--
-- Name: reviews_pk_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.reviews_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: reviews_pk_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.reviews_pk_seq OWNED BY public.reviews.pk;


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    digest text NOT NULL COLLATE pg_catalog."C",
    token_pk bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    unsent text COLLATE pg_catalog."C"
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    pk bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    revoked_at timestamp with time zone,
    CONSTRAINT ck_tokens_known_role CHECK ((role = ANY (ARRAY['submitter'::text, 'reviewer'::text, 'auditor'::text, 'admin'::text])))
);


--
-- Name: tokens_pk_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.tokens_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: tokens_pk_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.tokens_pk_seq OWNED BY public.tokens.pk;


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    name text NOT NULL COLLATE pg_catalog."C",
    host text NOT NULL COLLATE pg_catalog."C",
    slots integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: catalogue_versions pk; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.catalogue_versions ALTER COLUMN pk SET DEFAULT nextval('public.catalogue_versions_pk_seq'::regclass);


--
-- Name: chunks id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chunks ALTER COLUMN id SET DEFAULT nextval('public.chunks_id_seq'::regclass);


--
-- Name: jobs pk; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs ALTER COLUMN pk SET DEFAULT nextval('public.jobs_pk_seq'::regclass);


--
-- Name: reviews pk; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews ALTER COLUMN pk SET DEFAULT nextval('public.reviews_pk_seq'::regclass);


--
-- Name: tokens pk; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens ALTER COLUMN pk SET DEFAULT nextval('public.tokens_pk_seq'::regclass);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES ('0002');


--
-- Data for Name: audit_entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit_entries VALUES (0, '2026-12-25 19:45:57.225636+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2026-12-25T19:45:57.225636Z","authenticated":false,"details":{"catalogue":"products@1","catalogue_digest":"61e9b33190a3cd70c06c86cb2867cfa87c9be18bcaa2d9e27b033d41d5a2e563","codes":18,"extends":null,"imported_at":"2026-12-25T19:45:57.222906Z","imported_by":"ada","lengths":[3],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"61e9b33190a3cd70c06c86cb2867cfa87c9be18bcaa2d9e27b033d41d5a2e563","sheet":null}},"format":1,"index":0,"job":null}', '\xa9eb36ee0f9eb6c2c314639b7366af8c34c173e055841d5a16338361bb4f9f2f');
INSERT INTO public.audit_entries VALUES (1, '2026-12-25 19:45:57.263556+00', 'ada', 'job.submitted', 'b40a577d7bf24180a0fd690a7801bb1c', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T19:45:57.263556Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@1","catalogue_digest":"61e9b33190a3cd70c06c86cb2867cfa87c9be18bcaa2d9e27b033d41d5a2e563","input_digest":"9bdd6ff6d1825d04cb57d341b69da79a2ed6d13f8b57a94f8dc79fc7ef78dfd7","key":"first","lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new","product"],"counts":{"invalid_rows":1},"delimiter":",","encoding":"utf-8","format":"csv","header_row":1,"name":"mapping.csv","notes":["Row 1 (''old'', ''new'', ''product'') was read as the header.","Invalid rows: 1 (row 10: the old code is empty)."],"sha256":"28da7bccdb304e262a0fff2b0c0d97b14002357fae6034c8543d983e3c6d84bd","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"18c873001e430c2b142a9af88ccc6d140581429a70dc85c591d421e067590f8e","submitted_at":"2026-12-25T19:45:57.251396Z","submitted_by":"ada","ticket":null,"title":null,"total":9},"format":1,"index":1,"job":"b40a577d7bf24180a0fd690a7801bb1c"}', '\xbf816bad117f5727b0c37cb4ec32425a9538903dbacd7faaf1afac104937103cde1774eb610655b3c88cd6b9588a4c9b07a293d2bbbf7f96025dcaf9c5e39be3');
INSERT INTO public.audit_entries VALUES (2, '2026-12-25 19:45:57.277754+00', 'worker:example:13564', 'job.started', 'b40a577d7bf24180a0fd690a7801bb1c', '{"action":"job.started","actor":"worker:example:13564","at":"2026-12-25T19:45:57.277754Z","authenticated":false,"details":{"started_at":"2026-12-25T19:45:57.276559Z"},"format":1,"index":2,"job":"b40a577d7bf24180a0fd690a7801bb1c"}', '\xa9f0f679e136b6ba5426b3190db2ef444a1c9cafdb861480b5e08f512e76abc2');
INSERT INTO public.audit_entries VALUES (3, '2026-12-25 19:45:57.294539+00', 'worker:example:13564', 'chunk.solved', 'b40a577d7bf24180a0fd690a7801bb1c', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:57.294539Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":2,"last_row":3,"results_digest":"b597e027686e67efd9400a52a0a96bed44b2f302962231a44e10137d471899fc","solver":1},"format":1,"index":3,"job":"b40a577d7bf24180a0fd690a7801bb1c"}', '\xc84640d5efb0aaf5e053d89be6e41d0cd7fe9dd602d5db495d2d81dd9e2ff1b4f6c17a7c07f104f39a19dc6128fac816ae8269a5a192624ee9599ed067016f86a6b2eb3c6c4586e84961f50e52a7b32df5e897b57a4bd6aed12e1c3903e44bbe');
INSERT INTO public.audit_entries VALUES (4, '2026-12-25 19:45:57.308033+00', 'worker:example:13564', 'chunk.solved', 'b40a577d7bf24180a0fd690a7801bb1c', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:57.308033Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":2},"first_row":4,"last_row":5,"results_digest":"5455731f07fcf9dec97e892dc13c650375af979f2b35bdd604ad482a4f786a32","solver":1},"format":1,"index":4,"job":"b40a577d7bf24180a0fd690a7801bb1c"}', '\x5d1d2be908a79502d0c440d2219470824cc196b437092d61498585a1d4e975c7');
INSERT INTO public.audit_entries VALUES (5, '2026-12-25 19:45:57.318405+00', 'worker:example:13564', 'chunk.solved', 'b40a577d7bf24180a0fd690a7801bb1c', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:57.318405Z","authenticated":false,"details":{"attempt":1,"chunk":3,"counts":{"blocked":1,"no_chain":1},"first_row":6,"last_row":7,"results_digest":"bf2efd9b30b07a01e2789446ac19751de107f7891414d021a9453d0841ab9ad1","solver":1},"format":1,"index":5,"job":"b40a577d7bf24180a0fd690a7801bb1c"}', '\x9bf8164f29b0bb9cacf2c0bd54a2458116813c835b8753408847ac05a2aba3969b23cb39304007e67a69d59c5e744268250207cff5d8844af23a655c5473495f');
INSERT INTO public.audit_entries VALUES (6, '2026-12-25 19:45:57.328206+00', 'worker:example:13564', 'chunk.solved', 'b40a577d7bf24180a0fd690a7801bb1c', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:57.328206Z","authenticated":false,"details":{"attempt":1,"chunk":4,"counts":{"length_mismatch":1,"unknown_new":1},"first_row":8,"last_row":9,"results_digest":"53ee762b9b86e93e6c72aeddbadd2859f5e4b287ce4cb54ae290da5614149f99","solver":1},"format":1,"index":6,"job":"b40a577d7bf24180a0fd690a7801bb1c"}', '\x33defd62576ce9f918426e7ef016409bce920d23c3d0aaf3cce53610e2022bba');
INSERT INTO public.audit_entries VALUES (7, '2026-12-25 19:45:57.348242+00', 'worker:example:13564', 'chunk.solved', 'b40a577d7bf24180a0fd690a7801bb1c', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:57.348242Z","authenticated":false,"details":{"attempt":1,"chunk":5,"counts":{"invalid":1},"first_row":10,"last_row":10,"results_digest":"be0ebf791d275945780fd958ded4ed68262d56890cee4af33c9f09e4d65b00bb","solver":1},"format":1,"index":7,"job":"b40a577d7bf24180a0fd690a7801bb1c"}', '\xa3ef8b280466b150dbd11718d6237c10e9e079bf62e899e2206c0f6dbfa085336b63ec05cfab08fa549980a842892a1cd01bad17ff6f6e3f1e9c71cbbebe9aa54a9669ae9b1d95f0cd53d1311584d886e5a2ca22d06bbfd4e0d033b7b2f19097ad208877c3e6ad3c3c5d40ceb3b947e1e5d17298756ac1ef47e45b52e8de51eb');
INSERT INTO public.audit_entries VALUES (8, '2026-12-25 19:45:57.348242+00', 'worker:example:13564', 'job.succeeded', 'b40a577d7bf24180a0fd690a7801bb1c', '{"action":"job.succeeded","actor":"worker:example:13564","at":"2026-12-25T19:45:57.348242Z","authenticated":false,"details":{"codes_digest":"8bcee47c52c2de0ebb2e224505975577af6fae997befcba759b0978494abd84b","finished_at":"2026-12-25T19:45:57.347378Z","plan_digest":"09dedf1c29dde3ebaae30a18960e008b10a84725d09a69975bdfa3681fa6c450","results_digest":"877c5092c236be268e203e568d776aaa3845251c5562af800c7f6bd5142602ed","summary":{"collisions":4,"findings":[{"blocking":true,"count":5,"kind":"exceptions","message":"5 rows have no chain: 1 invalid, 1 length_mismatch, 1 unknown_new, 1 no_chain, 1 blocked.","rows":[6,7,8,9,10]},{"blocking":true,"count":1,"kind":"splits","message":"1 old code is sent to several new ones: SAV. The plan does not say which account goes where.","rows":[2,8]},{"blocking":false,"count":5,"kind":"crossings","message":"Chains pass through 5 registered codes, which may hold accounts of their own: LON, PAN, SAL and 2 more. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[2,3,4,5]}],"steps":{"2":1,"3":3},"top_collisions":[{"chains":2,"code":"SAN","end_of_row":4,"rows":[2,3],"shared":true},{"chains":2,"code":"SON","end_of_row":null,"rows":[2,4],"shared":true},{"chains":1,"code":"LON","end_of_row":2,"rows":[4],"shared":false},{"chains":1,"code":"SAL","end_of_row":3,"rows":[5],"shared":false}]}},"format":1,"index":8,"job":"b40a577d7bf24180a0fd690a7801bb1c"}', '\x530e8fb4a7a4b1491958e6dc4da3b85f88e6d8b010754145dba6084cc0f51c63');
INSERT INTO public.audit_entries VALUES (9, '2026-12-25 19:45:57.360822+00', 'ada', 'bridge.requested', 'b40a577d7bf24180a0fd690a7801bb1c', '{"action":"bridge.requested","actor":"ada","at":"2026-12-25T19:45:57.360822Z","authenticated":false,"details":{},"format":1,"index":9,"job":"b40a577d7bf24180a0fd690a7801bb1c"}', '\x28301a24baab7e28eb0e2f9d8699d07c63530234baf9546d7758f9ff8199dcc7dfe41135c7993632cd14f09bc147e9fa6da82e2f8f46f7c489b56387cd77036b');
INSERT INTO public.audit_entries VALUES (10, '2026-12-25 19:45:57.383261+00', 'worker:example:13564', 'bridge.proposed', 'b40a577d7bf24180a0fd690a7801bb1c', '{"action":"bridge.proposed","actor":"worker:example:13564","at":"2026-12-25T19:45:57.383261Z","authenticated":false,"details":{"bridge_digest":"661faa9fb0ba7d74f08ad8d45f61ad3115f5693ec81c0fc3e32089a08a9b3302","codes":2,"rows":2,"solver":1},"format":1,"index":10,"job":"b40a577d7bf24180a0fd690a7801bb1c"}', '\x65426b7975c820a1614160ef1f16d633a765f6ae509fa942057c4675cdeccd4a');
INSERT INTO public.audit_entries VALUES (11, '2026-12-25 19:45:57.39513+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2026-12-25T19:45:57.395130Z","authenticated":false,"details":{"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","codes":20,"extends":"products@1","imported_at":"2026-12-25T19:45:57.394061Z","imported_by":"ada","lengths":[3],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"fe04ca93af37224bd8f3511c8bb59e7c5cf33eae68a1d256be3e5bcd049aad3a","sheet":null}},"format":1,"index":11,"job":null}', '\x89005d971f569d53c588cf6102a5b5a2a91dfd9fde88add34026e607959ab3d58bbd38470e89adf884756ae65e665a3369147525b5c256e75f7f20ffe1c6d52b05876a50ff99c1ca406a08769ce9e9a3d2fdb2b6bc9bb4c6b755e52ecc9e948c');
INSERT INTO public.audit_entries VALUES (13, '2026-12-25 19:45:57.460904+00', 'ada', 'job.submitted', '5ec6a8cf6a3b46a8a31360dc86d576ef', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T19:45:57.460904Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","input_digest":"1152cd35af7b8a969a5ab528aa8170f6d4721a9ae749d144dd46359d57102017","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"d1656db0ebd06bc40af2345e50ff9c1a8a4241024f10cdb26578933636ac4e0f","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T19:45:57.458324Z","submitted_by":"ada","ticket":null,"title":null,"total":2},"format":1,"index":13,"job":"5ec6a8cf6a3b46a8a31360dc86d576ef"}', '\x87341c454ecd7f5f87c31702ae41b36a59d203eaa830f75520f27d24bbd643062501c0b19a5ddf87f5ad37ac3d18a4be4b0b3822f74deb3f511237588febe7ca');
INSERT INTO public.audit_entries VALUES (14, '2026-12-25 19:45:57.46693+00', 'worker:example:13564', 'job.started', '5ec6a8cf6a3b46a8a31360dc86d576ef', '{"action":"job.started","actor":"worker:example:13564","at":"2026-12-25T19:45:57.466930Z","authenticated":false,"details":{"started_at":"2026-12-25T19:45:57.466044Z"},"format":1,"index":14,"job":"5ec6a8cf6a3b46a8a31360dc86d576ef"}', '\xb5df6f94b8f09c3c548301a9d2b512566804182edd2678988d53c8f129d60a95');
INSERT INTO public.audit_entries VALUES (15, '2026-12-25 19:45:57.480476+00', 'worker:example:13564', 'chunk.solved', '5ec6a8cf6a3b46a8a31360dc86d576ef', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:57.480476Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"last_row":2,"results_digest":"e88caa151ed20ae12882c4ad1d5e3778624001879d5143306373b31adddae25d","solver":1},"format":1,"index":15,"job":"5ec6a8cf6a3b46a8a31360dc86d576ef"}', '\xdd20c8eb661658a97a34c6a563e108ce9cbb2f1a15d490c0f900e3c54d320da6778aea6484a83b9c08ae2e00160f694657ea39f40ca741e19fbe52feec92afa43fba58ed6931c128da7a0689af35d764271c0da3b4d7012b1c10369e995016a117ddb85d92e1eb31e32575099c224077344084d33888860211614f2f8ab25cb0a097d4d74a65108bcfce17b14b9d5d4aac716af4bdac72779cb9299a99fff519');
INSERT INTO public.audit_entries VALUES (16, '2026-12-25 19:45:57.480476+00', 'worker:example:13564', 'job.succeeded', '5ec6a8cf6a3b46a8a31360dc86d576ef', '{"action":"job.succeeded","actor":"worker:example:13564","at":"2026-12-25T19:45:57.480476Z","authenticated":false,"details":{"codes_digest":"a74203216b49c58c8394acab7dc39ca77ae8bc96cddab8b0ca21111d931f190a","finished_at":"2026-12-25T19:45:57.479752Z","plan_digest":"49e0a0f785b0b0b506fa605a1ab9496dcbd7b7cc9a8826f16571abc79c867f53","results_digest":"e88caa151ed20ae12882c4ad1d5e3778624001879d5143306373b31adddae25d","summary":{"collisions":0,"findings":[{"blocking":true,"count":1,"kind":"splits","message":"1 old code is sent to several new ones: SAV. The plan does not say which account goes where.","rows":[1,2]}],"steps":{"1":2},"top_collisions":[]}},"format":1,"index":16,"job":"5ec6a8cf6a3b46a8a31360dc86d576ef"}', '\x44b345a51c17e6a07999c8594851353dac4451e65eff2e387940f5d49eef1283');
INSERT INTO public.audit_entries VALUES (18, '2026-12-25 19:45:57.52152+00', 'ada', 'job.submitted', '8f43512ecbc54dc8a02160aae927b337', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T19:45:57.521520Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","input_digest":"cad5a5a354e492fde9b138c1ac8b3535b339d0af08bbb85086a47e82349d43a1","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"b7b1e4a9fc12ef36c81ca83d8d2fb7680cd12f4c8f05c1ef715f3dd846e01db6","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"3fd4ba314417f521576a9d778295be307de8c93e89a1eff7160c386d04f37c3b","submitted_at":"2026-12-25T19:45:57.519649Z","submitted_by":"ada","ticket":null,"title":null,"total":1},"format":1,"index":18,"job":"8f43512ecbc54dc8a02160aae927b337"}', '\x577bb1f3f2b6d2f77865760922c2218b18d1bcf5fe67aefa02f3020241445258');
INSERT INTO public.audit_entries VALUES (19, '2026-12-25 19:45:57.528077+00', 'worker:example:13564', 'job.started', '8f43512ecbc54dc8a02160aae927b337', '{"action":"job.started","actor":"worker:example:13564","at":"2026-12-25T19:45:57.528077Z","authenticated":false,"details":{"started_at":"2026-12-25T19:45:57.527201Z"},"format":1,"index":19,"job":"8f43512ecbc54dc8a02160aae927b337"}', '\xa155c29be7d863dd2a4ad287ddade5e0726fe956bf0a2a79d785f7dd90416cf6d5248a720138c1576cd7a07ad980ada39094ccf9884555d8ae35e695e3d75249d6e6a5469e971136694ce2abe26baf51835cb138aa32399bde4ec69cab5d85c9');
INSERT INTO public.audit_entries VALUES (20, '2026-12-25 19:45:57.536913+00', 'worker:example:13564', 'chunk.solved', '8f43512ecbc54dc8a02160aae927b337', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:57.536913Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"blocked":1},"first_row":1,"last_row":1,"results_digest":"91d3e9f075aeb675cdf7707612c0fac7f141554eb7ea759ea48320c40cb92c6f","solver":1},"format":1,"index":20,"job":"8f43512ecbc54dc8a02160aae927b337"}', '\x7a652f55560cf3a382e39ea8e710bc10d95ebb1869429660f2220186d92f361d');
INSERT INTO public.audit_entries VALUES (21, '2026-12-25 19:45:57.536913+00', 'worker:example:13564', 'job.succeeded', '8f43512ecbc54dc8a02160aae927b337', '{"action":"job.succeeded","actor":"worker:example:13564","at":"2026-12-25T19:45:57.536913Z","authenticated":false,"details":{"codes_digest":"d0fc5ffd5a828774908819fe5698528e73951d2d526852a010e4a1ae858d8ce3","finished_at":"2026-12-25T19:45:57.536217Z","plan_digest":"16cb714a23254c672e99693b6c6edc904c6b61b32286a4bb88b0542ae84f051b","results_digest":"91d3e9f075aeb675cdf7707612c0fac7f141554eb7ea759ea48320c40cb92c6f","summary":{"collisions":0,"findings":[{"blocking":true,"count":1,"kind":"exceptions","message":"1 row has no chain: 1 blocked.","rows":[1]}],"steps":{},"top_collisions":[]}},"format":1,"index":21,"job":"8f43512ecbc54dc8a02160aae927b337"}', '\xae3dfb1d4081fdc7d95a8a2998859f4f9be269a2112610de6eca9de8d96874fcba07023b53befa7616d51ee3dab6ec09d9535900967b0a760a77fbe5442c9358');
INSERT INTO public.audit_entries VALUES (22, '2026-12-25 19:45:57.545153+00', 'ada', 'bridge.requested', '8f43512ecbc54dc8a02160aae927b337', '{"action":"bridge.requested","actor":"ada","at":"2026-12-25T19:45:57.545153Z","authenticated":false,"details":{},"format":1,"index":22,"job":"8f43512ecbc54dc8a02160aae927b337"}', '\xa3cbd59157037a060b9293318c48b386108d3c040f1fb986730f028276ba1b1f');
INSERT INTO public.audit_entries VALUES (23, '2026-12-25 19:45:57.562843+00', 'worker:example:13564', 'bridge.proposed', '8f43512ecbc54dc8a02160aae927b337', '{"action":"bridge.proposed","actor":"worker:example:13564","at":"2026-12-25T19:45:57.562843Z","authenticated":false,"details":{"bridge_digest":"1567264302715117346ff594f778efa7ac57171bd868c415d6bf7b33ecf5db46","codes":1,"rows":1,"solver":1},"format":1,"index":23,"job":"8f43512ecbc54dc8a02160aae927b337"}', '\x0dd2be730fdbca8a2bc8402c183ca762b24d484991bbb49bb891ac69a05cf327f8915d1b419d4ee9a48d0fb693ecd5ab90587bb1ce75708a4835e06d15416bf53c698f8251485ec4775dfe631adddaa0a4ef5abca178ec483f71f827fd8f0d3487908e3260a34df0edb5c58311cb2d793e841543660a4b2aacd7c388cbd7495b');
INSERT INTO public.audit_entries VALUES (12, '2026-12-25 19:45:57.447557+00', 'Bob', 'review.recorded', 'b40a577d7bf24180a0fd690a7801bb1c', '{"action":"review.recorded","actor":"Bob","at":"2026-12-25T19:45:57.447557Z","authenticated":false,"details":{"at":"2026-12-25T19:45:57.445544Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":true,"count":5,"kind":"exceptions","message":"5 rows have no chain: 1 invalid, 1 length_mismatch, 1 unknown_new, 1 no_chain, 1 blocked.","rows":[6,7,8,9,10]},{"blocking":true,"count":1,"kind":"splits","message":"1 old code is sent to several new ones: SAV. The plan does not say which account goes where.","rows":[2,8]},{"blocking":false,"count":5,"kind":"crossings","message":"Chains pass through 5 registered codes, which may hold accounts of their own: LON, PAN, SAL and 2 more. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[2,3,4,5]}],"plan_digest":"09dedf1c29dde3ebaae30a18960e008b10a84725d09a69975bdfa3681fa6c450","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":"CHG-1"},"format":1,"index":12,"job":"b40a577d7bf24180a0fd690a7801bb1c"}', '\x85835388aaf9f139be4c66a24f4408028c0821ab1d000a805bf9b28fb999bf4e');
INSERT INTO public.audit_entries VALUES (17, '2026-12-25 19:45:57.509151+00', 'Bob', 'review.recorded', '5ec6a8cf6a3b46a8a31360dc86d576ef', '{"action":"review.recorded","actor":"Bob","at":"2026-12-25T19:45:57.509151Z","authenticated":false,"details":{"at":"2026-12-25T19:45:57.507982Z","authenticated":false,"decision":"reject","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":true,"count":1,"kind":"splits","message":"1 old code is sent to several new ones: SAV. The plan does not say which account goes where.","rows":[1,2]}],"plan_digest":"49e0a0f785b0b0b506fa605a1ab9496dcbd7b7cc9a8826f16571abc79c867f53","reason":"It splits SAV","required":1,"review":"rejected","reviewer":"Bob","ticket":null},"format":1,"index":17,"job":"5ec6a8cf6a3b46a8a31360dc86d576ef"}', '\x5bf9b2a8248b37af812859e81818b14d7d85571f17630a5c3dadea6527a6cc98c0137df56c823bda0293c4e4a0f9b9043fbcdae2c37bd9d589767c874d78dbc8');
INSERT INTO public.audit_entries VALUES (28, '2026-12-25 19:45:57.619703+00', 'Bob', 'review.recorded', '93f58e0052084932b90b5dd8c6a7e636', '{"action":"review.recorded","actor":"Bob","at":"2026-12-25T19:45:57.619703Z","authenticated":false,"details":{"at":"2026-12-25T19:45:57.618480Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1]}],"plan_digest":"a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1","reason":"The first try","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":28,"job":"93f58e0052084932b90b5dd8c6a7e636"}', '\xbaa05ad350ed4cdf2eeb08e3fdd7fc8978a888e28c3961f31dfbfc21e869140f');
INSERT INTO public.audit_entries VALUES (37, '2026-12-25 19:45:57.709581+00', 'Bob', 'review.recorded', '7d1c964de6c34effa7f765255c2a0db0', '{"action":"review.recorded","actor":"Bob","at":"2026-12-25T19:45:57.709581Z","authenticated":false,"details":{"at":"2026-12-25T19:45:57.707129Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval. Once approved, it supersedes the approved plan 93f58e0052084932b90b5dd8c6a7e636.","rows":[]},{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1]}],"plan_digest":"a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1","reason":"Replanned","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":37,"job":"7d1c964de6c34effa7f765255c2a0db0"}', '\xe0448be1ab4d48374c8ffe4297ed64e54c2e2d44fcb8c87c864169126f6928cfe4a396db7c72ce2bf86d899b3e154fc6ef886dbd71dbc5f5c397461d2e1bbcd7');
INSERT INTO public.audit_entries VALUES (38, '2026-12-25 19:45:57.709581+00', 'Bob', 'job.superseded', '93f58e0052084932b90b5dd8c6a7e636', '{"action":"job.superseded","actor":"Bob","at":"2026-12-25T19:45:57.709581Z","authenticated":false,"details":{"by":"7d1c964de6c34effa7f765255c2a0db0","review":"superseded"},"format":1,"index":38,"job":"93f58e0052084932b90b5dd8c6a7e636"}', '\x77d11120371024c7718cae57f2dfdbc5dc87920aa1d5c07190804bc93905f773');
INSERT INTO public.audit_entries VALUES (39, '2026-12-25 19:45:57.709581+00', 'Bob', 'job.superseded', '2ee0f14efe724377a2306cdc729150da', '{"action":"job.superseded","actor":"Bob","at":"2026-12-25T19:45:57.709581Z","authenticated":false,"details":{"by":"7d1c964de6c34effa7f765255c2a0db0","review":"superseded"},"format":1,"index":39,"job":"2ee0f14efe724377a2306cdc729150da"}', '\x7441873af395e175fee380e8ecfdad8a08b5598e614e8fc2166496330defc1159a6bafed21731a93fab73411118bb6d1c9945f2229b11e950adbe01e5a78ab3569f0447d1cf8fb182273d2edd17a2c7c748edaa980cc8646724e766b05113001603be6ac94bd56044db1af0dc126fda08b463e846867632d8aefcb68a9d250a4');
INSERT INTO public.audit_entries VALUES (45, '2026-12-25 19:45:57.784091+00', 'Bob', 'review.recorded', 'c358a2cfdb784146a7e84d8b78e835fe', '{"action":"review.recorded","actor":"Bob","at":"2026-12-25T19:45:57.784091Z","authenticated":false,"details":{"at":"2026-12-25T19:45:57.782795Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":6,"kind":"crossings","message":"Chains pass through 6 registered codes, which may hold accounts of their own: CAR, FAR, FXR and 3 more. Of these, 6 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[2,3,4]}],"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":45,"job":"c358a2cfdb784146a7e84d8b78e835fe"}', '\xd46f8021bbb9738e45657e15bfc1a03c6e8ab72c5e6e2fc31991b3d574209e077a19bdb058e3cb406280d1d1a0ddfbee35cd78e24ff736a7246a0e68a9d11e1c');
INSERT INTO public.audit_entries VALUES (56, '2026-12-25 19:45:58.300665+00', 'Bob', 'review.recorded', '961e12f3d0aa42b7b164dc9b9fdd4556', '{"action":"review.recorded","actor":"Bob","at":"2026-12-25T19:45:58.300665Z","authenticated":false,"details":{"at":"2026-12-25T19:45:58.299355Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":3,"kind":"crossings","message":"Chains pass through 3 registered codes, which may hold accounts of their own: CAR, FAR, FXR. Of these, 3 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1]}],"plan_digest":"318f48905cca41d766ba5838a4365404cb1275b6c50ba008cf0924dfa51ff96c","reason":"Read the row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":56,"job":"961e12f3d0aa42b7b164dc9b9fdd4556"}', '\x8ca771e3ac8e979460ad05403502978ae6bcf0c8e8e41deeb6590adab7d2f5a1');
INSERT INTO public.audit_entries VALUES (65, '2026-12-25 19:45:58.405749+00', 'ada', 'token.created', NULL, '{"action":"token.created","actor":"ada","at":"2026-12-25T19:45:58.405749Z","authenticated":false,"details":{"created_at":"2026-12-25T19:45:58.404822Z","expires_at":null,"fingerprint":"fa6b12f627aa66578f9787a1b156cb5c2f141c14ec2305b75ffe4f161dde49bf","name":"cy","revoked_at":null,"role":"auditor"},"format":1,"index":65,"job":null}', '\xfba460f5f051ce99f308d1315100145dec48ffb07551ddc2fa3d728dbfc947ea82642db929a9bcb1bc12e01e4c8e323d793099b5b741c279fb54d622369652ff');
INSERT INTO public.audit_entries VALUES (66, '2026-12-25 19:45:58.421017+00', 'ada', 'key.introduced', NULL, '{"action":"key.introduced","actor":"ada","at":"2026-12-25T19:45:58.421017Z","authenticated":false,"details":{"key":"ladder/7726e81bc490d05c+d1e92957+AT1C5Li2r+YRp+4KGoo/v784eBRMqq+f8ymSYS3uUzqG"},"format":1,"index":66,"job":null}', '\xbe7f5f003d6d47c38d9ba7817e4c1b9a3008243169a4944a659747de18bd67cb');
INSERT INTO public.audit_entries VALUES (24, '2026-12-25 19:45:57.572496+00', 'ada', 'job.submitted', '93f58e0052084932b90b5dd8c6a7e636', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T19:45:57.572496Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","input_digest":"7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T19:45:57.570489Z","submitted_by":"ada","ticket":null,"title":null,"total":1},"format":1,"index":24,"job":"93f58e0052084932b90b5dd8c6a7e636"}', '\x9e1ac4c603167b985ce4b8af84cfe2b614073b39397896c12e402e8d27f8b075');
INSERT INTO public.audit_entries VALUES (25, '2026-12-25 19:45:57.579304+00', 'worker:example:13564', 'job.started', '93f58e0052084932b90b5dd8c6a7e636', '{"action":"job.started","actor":"worker:example:13564","at":"2026-12-25T19:45:57.579304Z","authenticated":false,"details":{"started_at":"2026-12-25T19:45:57.578315Z"},"format":1,"index":25,"job":"93f58e0052084932b90b5dd8c6a7e636"}', '\x338e64035b87799a74e4682857168a9170f2020d568c14a6bf5030f44b3ebd96cad6ccd14dde5fe0a57afeb98ab1a11951ed34bb13701cfa762f576e2772ebe4');
INSERT INTO public.audit_entries VALUES (26, '2026-12-25 19:45:57.588425+00', 'worker:example:13564', 'chunk.solved', '93f58e0052084932b90b5dd8c6a7e636', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:57.588425Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":1,"last_row":1,"results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","solver":1},"format":1,"index":26,"job":"93f58e0052084932b90b5dd8c6a7e636"}', '\x6e40f520a67f439d37db2b1de6f112b1fb07f145e7a8eca8703cee826ac08f1c');
INSERT INTO public.audit_entries VALUES (27, '2026-12-25 19:45:57.588425+00', 'worker:example:13564', 'job.succeeded', '93f58e0052084932b90b5dd8c6a7e636', '{"action":"job.succeeded","actor":"worker:example:13564","at":"2026-12-25T19:45:57.588425Z","authenticated":false,"details":{"codes_digest":"f63fda50e1099d74be593e57b50ae20511da6710e8f4594854fa7a48ba6634e9","finished_at":"2026-12-25T19:45:57.587671Z","plan_digest":"a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1","results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","summary":{"collisions":0,"findings":[{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1]}],"steps":{"3":1},"top_collisions":[]}},"format":1,"index":27,"job":"93f58e0052084932b90b5dd8c6a7e636"}', '\xc77f6ccf121132e6c835f6e4f36599b8607e9cb266ff5d367c44b55367ab371a8f455772456affd9c371732fb025fa7db5e50dff44308133a246d4b91a3a4863ce915948bf337c4363556fc31f48805cc1ae9eea9ff1cc103568f68ee3abcec2');
INSERT INTO public.audit_entries VALUES (29, '2026-12-25 19:45:57.634899+00', 'ada', 'job.submitted', '7d1c964de6c34effa7f765255c2a0db0', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T19:45:57.634899Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","input_digest":"7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df","sheet":null},"replaces":"93f58e0052084932b90b5dd8c6a7e636","rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T19:45:57.632973Z","submitted_by":"ada","ticket":null,"title":null,"total":1},"format":1,"index":29,"job":"7d1c964de6c34effa7f765255c2a0db0"}', '\x69810a65b6aec4d98be201cd6159c86bd90591728db77ecb53e8f029893915e4c0ca66c0f25f76371b59a3354572757099ed8ba23bcf03d9b9d9f99dc44df51c');
INSERT INTO public.audit_entries VALUES (30, '2026-12-25 19:45:57.641004+00', 'worker:example:13564', 'job.started', '7d1c964de6c34effa7f765255c2a0db0', '{"action":"job.started","actor":"worker:example:13564","at":"2026-12-25T19:45:57.641004Z","authenticated":false,"details":{"started_at":"2026-12-25T19:45:57.640109Z"},"format":1,"index":30,"job":"7d1c964de6c34effa7f765255c2a0db0"}', '\xe340507c55b2d8fba78050dc2112cf0a6da304e232ebc692c676139aafa01e11');
INSERT INTO public.audit_entries VALUES (31, '2026-12-25 19:45:57.649208+00', 'worker:example:13564', 'chunk.solved', '7d1c964de6c34effa7f765255c2a0db0', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:57.649208Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":1,"last_row":1,"results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","solver":1},"format":1,"index":31,"job":"7d1c964de6c34effa7f765255c2a0db0"}', '\x168e98a4b9b153f3d12bf4545ab18b82cdf37ec1049c9b5a4d31f6cf9aff111f5f219ef85ded12e2f0b43f642c2f28e1ac5530e4646685fff2555ad7ebe518d213d31a01a2123f644120403a79f4e904199275502e0eed7e82ae58b1f06d78028f1ec5c8b49281cac5e687129e90dcc8dd8da78bd79e2b7b224c0a1b5079f823b34cdbc0784effa31ed3965a978ab41f2124fcbf25a12b7d871876185dd932b1e14a200d2b8d3711564166e6828a1dbd68db7230894928158beeb9baa874af63');
INSERT INTO public.audit_entries VALUES (32, '2026-12-25 19:45:57.649208+00', 'worker:example:13564', 'job.succeeded', '7d1c964de6c34effa7f765255c2a0db0', '{"action":"job.succeeded","actor":"worker:example:13564","at":"2026-12-25T19:45:57.649208Z","authenticated":false,"details":{"codes_digest":"f63fda50e1099d74be593e57b50ae20511da6710e8f4594854fa7a48ba6634e9","finished_at":"2026-12-25T19:45:57.648486Z","plan_digest":"a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1","results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","summary":{"collisions":0,"findings":[{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1]}],"steps":{"3":1},"top_collisions":[]}},"format":1,"index":32,"job":"7d1c964de6c34effa7f765255c2a0db0"}', '\x96ede14e3da231b2f1242057346f5653ddec202d83bef4f0b1e936e217557958');
INSERT INTO public.audit_entries VALUES (33, '2026-12-25 19:45:57.661307+00', 'ada', 'job.submitted', '2ee0f14efe724377a2306cdc729150da', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T19:45:57.661307Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","input_digest":"7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df","sheet":null},"replaces":"93f58e0052084932b90b5dd8c6a7e636","rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T19:45:57.659436Z","submitted_by":"ada","ticket":null,"title":null,"total":1},"format":1,"index":33,"job":"2ee0f14efe724377a2306cdc729150da"}', '\x59ea1f5c377c02970fe8e7d17127cd9798d89196eec9177e29ec113b072188895cca54ce25951d784f5239e5721b5adeb9714d1a8cc0708383c794f52c8af8e9');
INSERT INTO public.audit_entries VALUES (34, '2026-12-25 19:45:57.667193+00', 'worker:example:13564', 'job.started', '2ee0f14efe724377a2306cdc729150da', '{"action":"job.started","actor":"worker:example:13564","at":"2026-12-25T19:45:57.667193Z","authenticated":false,"details":{"started_at":"2026-12-25T19:45:57.666341Z"},"format":1,"index":34,"job":"2ee0f14efe724377a2306cdc729150da"}', '\xb23d8b5c8b568f429cb7c6cfa5d49f13542d24536b0e067830646f80704cefe5');
INSERT INTO public.audit_entries VALUES (35, '2026-12-25 19:45:57.675596+00', 'worker:example:13564', 'chunk.solved', '2ee0f14efe724377a2306cdc729150da', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:57.675596Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":1,"last_row":1,"results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","solver":1},"format":1,"index":35,"job":"2ee0f14efe724377a2306cdc729150da"}', '\xc6b9884e38702fc3f8942290cd6adb0e4ffeffdaf2a35be84770625bd4430901e5c4a83190640d84acf8ee84ade607f05f4d36ed861b84757e0ed38441cb7940f228f71e4c30603c1c62ee0b5018ae9b57ad5e87597afa11ace5651bbc31bd92');
INSERT INTO public.audit_entries VALUES (36, '2026-12-25 19:45:57.675596+00', 'worker:example:13564', 'job.succeeded', '2ee0f14efe724377a2306cdc729150da', '{"action":"job.succeeded","actor":"worker:example:13564","at":"2026-12-25T19:45:57.675596Z","authenticated":false,"details":{"codes_digest":"f63fda50e1099d74be593e57b50ae20511da6710e8f4594854fa7a48ba6634e9","finished_at":"2026-12-25T19:45:57.674886Z","plan_digest":"a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1","results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","summary":{"collisions":0,"findings":[{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1]}],"steps":{"3":1},"top_collisions":[]}},"format":1,"index":36,"job":"2ee0f14efe724377a2306cdc729150da"}', '\x61915cb8048c12cb1046302e2f663c6cc1644575deeda4093e7e985a28359ad1');
INSERT INTO public.audit_entries VALUES (40, '2026-12-25 19:45:57.725591+00', 'ada', 'job.submitted', 'c358a2cfdb784146a7e84d8b78e835fe', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T19:45:57.725591Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","input_digest":"2ff53a853c77f7de9c923b1ae638d9cdc6db62d40203e788537cc82826029c1c","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new","product"],"counts":{},"delimiter":",","encoding":"utf-8","format":"csv","header_row":1,"name":"moves.csv","notes":["Row 1 (''old'', ''new'', ''product'') was read as the header."],"sha256":"4491a72ac3f8050eb608ccb8a612691c17e9f4a7e05f18c7b36989beaab58ece","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T19:45:57.722022Z","submitted_by":"ada","ticket":"CHG-2","title":"Three moves","total":3},"format":1,"index":40,"job":"c358a2cfdb784146a7e84d8b78e835fe"}', '\x37fe4ccfaf0b1eb4b3007add5e910d29aa17fe6dd90766bb3e215295b00a2a3f');
INSERT INTO public.audit_entries VALUES (41, '2026-12-25 19:45:57.732508+00', 'worker:example:13564', 'job.started', 'c358a2cfdb784146a7e84d8b78e835fe', '{"action":"job.started","actor":"worker:example:13564","at":"2026-12-25T19:45:57.732508Z","authenticated":false,"details":{"started_at":"2026-12-25T19:45:57.731504Z"},"format":1,"index":41,"job":"c358a2cfdb784146a7e84d8b78e835fe"}', '\x8940d15d63a0d5927db9021100d1351fd55239a64cc04201f98a861830ad9d775be6120cb0b89e2055d9e7bfc4d27dddf958567e27cf70e11ede9dd9a65c1a12');
INSERT INTO public.audit_entries VALUES (42, '2026-12-25 19:45:57.73786+00', 'worker:example:13564', 'chunk.solved', 'c358a2cfdb784146a7e84d8b78e835fe', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:57.737860Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":2,"last_row":3,"results_digest":"b597e027686e67efd9400a52a0a96bed44b2f302962231a44e10137d471899fc","solver":1},"format":1,"index":42,"job":"c358a2cfdb784146a7e84d8b78e835fe"}', '\xf5e16c1e25089ac2f4a22d1fa1933b9b2d0fc7f141d4b98fd60c382d82f3174c');
INSERT INTO public.audit_entries VALUES (43, '2026-12-25 19:45:57.751106+00', 'worker:example:13564', 'chunk.solved', 'c358a2cfdb784146a7e84d8b78e835fe', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:57.751106Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":4,"last_row":4,"results_digest":"476c672d41f37590341292323174474ea18b050ece60b0091635cd011de0b01e","solver":1},"format":1,"index":43,"job":"c358a2cfdb784146a7e84d8b78e835fe"}', '\xaf14e97cd1d89edbae7292685213c6edffd8973f0e62447c62307bf25c34242f6561f5e50a3ba401cd1355298e86f92a77b11262b07ec7b2c2dd749d3837b217daa2f5ffc742f92ab0b2a288bb77e2cdeb671d395ba4aa4898714d8b7191fc82');
INSERT INTO public.audit_entries VALUES (44, '2026-12-25 19:45:57.751106+00', 'worker:example:13564', 'job.succeeded', 'c358a2cfdb784146a7e84d8b78e835fe', '{"action":"job.succeeded","actor":"worker:example:13564","at":"2026-12-25T19:45:57.751106Z","authenticated":false,"details":{"codes_digest":"6cd2f1bf4014677f6a08022f93a24f48639b46c6616508d4ff589f183628482e","finished_at":"2026-12-25T19:45:57.750398Z","plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","results_digest":"1f39a2a8d25a2e4ef350d6ce2d277cf5e8733ff60dc031d45a66d0fb16f65d26","summary":{"collisions":1,"findings":[{"blocking":false,"count":6,"kind":"crossings","message":"Chains pass through 6 registered codes, which may hold accounts of their own: CAR, FAR, FXR and 3 more. Of these, 6 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[2,3,4]}],"steps":{"3":2,"4":1},"top_collisions":[{"chains":2,"code":"SAN","end_of_row":null,"rows":[2,3],"shared":true}]}},"format":1,"index":44,"job":"c358a2cfdb784146a7e84d8b78e835fe"}', '\x03b10ee2a6c5937c7d1d3b19815092dc16436238f06cfa30911c7c29cbac191c');
INSERT INTO public.audit_entries VALUES (46, '2026-12-25 19:45:57.889202+00', 'ada', 'runbook.made', 'c358a2cfdb784146a7e84d8b78e835fe', '{"action":"runbook.made","actor":"ada","at":"2026-12-25T19:45:57.889202Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"column":"product","dialect":"postgresql","draft":false,"files":{"README.md":"a7cec0af4f9cda86e4e68abf358c1753a5ad2e52840746058b85f088b3fa2dda","cleanup.sql":"064de27a251b2885df46e662b080ece99afe0c3b4c70bfb5dda52b198d61933b","prepare.sql":"df10e58c509f620023a60773efa70d27a99bbdf824539bc988a366db2a6c4bf2","undo-001.sql":"f3d82eeaabe1cb7f34b09498580a0572add38913daa37f1d5d3b3dadb7a36e02","undo-002.sql":"dc1cc92e933a3c48b54188a2eceee7c2816f9cdec1de73d474ee2ca0d0e29c3f","undo-003.sql":"9d75060cb288c98b8474425120e4a94c61343e9cde21a8060e3dd98b24a347bc","undo-004.sql":"5b1380b0ec9d0ba0ef19c73d5f4827e28839b5989926ee4ac501ecb882cae42f","verify.sql":"7290da62e2bad250d0fa21c8426090f8c22020be3b01e77d7bf3b70e8a9fb4d8","wave-001.sql":"a30f848deed4565fdc24919d465394199161e3167c0fb2e625af0b1dec496fcd","wave-002.sql":"444a3b209721ae56497b6a976e21b4ebd1089f0b140172dd5ac3c201ffc05271","wave-003.sql":"a9eba7314a62dfb9a32c3e7fcc7f4f937d91e33e6b715451c64ad0b57b5d79cd","wave-004.sql":"39da0f0fa8afc3d790365661de5da0c3b4be8cee4e58ee6d4b858f48b2d27bdd"},"key":"id","left_out":0,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","table":"accounts","waves":4},"format":1,"index":46,"job":"c358a2cfdb784146a7e84d8b78e835fe"}', '\x429f815dbadd7ff0ba54d081001c57754ee51518da900ae2fc2adea9fa8a8291');
INSERT INTO public.audit_entries VALUES (47, '2026-12-25 19:45:57.986194+00', 'ada', 'runbook.made', 'c358a2cfdb784146a7e84d8b78e835fe', '{"action":"runbook.made","actor":"ada","at":"2026-12-25T19:45:57.986194Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"column":"product","dialect":"mysql","draft":false,"files":{"README.md":"b5e1c21e17d04e5ab6837cfcafe8fce32f70e42fab2dbab6fa233a260fb90e18","cleanup.sql":"ebe8f4200cf8db00ba2566bd426d69b467bdc2fb5fc28560ffbb61057903580b","prepare.sql":"9160f486f8d0692cc90d81f56104afc19838daf4499fed68c25124bd1851b2d6","undo-001.sql":"31c9d5cb573aa8a8e76904bb6d726fd8f38ff0818f8d262b97df2ce3036ed85e","undo-002.sql":"703e996ce44dc22e09146dd91098cd44a33163c7f6d2799942bdc211ff56d85d","undo-003.sql":"3d3982714b684ca959fb4aae04446f2f42e3e9cf9942d370bb40e75e317e35dc","undo-004.sql":"a4422a14bbd1e7c994bf66e6edb201089729ca55d44994b70505af0355294853","verify.sql":"574669a4dfb99ea6ee2fc627ea8df8962bc332e6c3f27085c703ec4cb8d8531f","wave-001.sql":"8bf2d441cbc80433eff79b7db347acf28db288bc3895877721935d252ea6d937","wave-002.sql":"151544e5957f9d10c64d9d769acf53c6d75104420bb45afca669518b0861e15e","wave-003.sql":"a0f1ff81d9dd0e916930074ecda61a3acdb756311e88bfc6bc8184b942246e25","wave-004.sql":"301e31d681adb482a002cf38d9bc811dcf7419b4ec173f792829625a903743fb"},"key":"id","left_out":0,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","table":"accounts","waves":4},"format":1,"index":47,"job":"c358a2cfdb784146a7e84d8b78e835fe"}', '\x4a9ff76a03c9e5d3a0fceda145ebb0ee1c0b008356c3ade7a78f6e02c2c66d15f77e7a7f6d28580ad6dcc6b8a6e3dfdfc92270d924ff8a561431572078ff3fe9bf4a7ed3e91a95a2486c2ebed9b2dbc0dd048dc50e491c7e0c06218da0301077278dea7627023a9d9de6a0003436696232bbc860d3754963e76176d9d1e6feab02f4c0c90b6158cbeea6fac1642973f989b4f50861081cbf1d6547d9f47d0351');
INSERT INTO public.audit_entries VALUES (48, '2026-12-25 19:45:58.08167+00', 'ada', 'runbook.made', 'c358a2cfdb784146a7e84d8b78e835fe', '{"action":"runbook.made","actor":"ada","at":"2026-12-25T19:45:58.081670Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"column":"product","dialect":"sqlite","draft":false,"files":{"README.md":"664966cc66393bfc304c9d30de640d061d3128765c38aed053c3cc176fe37bf1","cleanup.sql":"8f1ddc2b7f8233716af08f5cebe15f849b6add945c135ec65c11eddae2190678","prepare.sql":"48c522ce7ffe11f251dca37ec215c684d38c44fcce7eb3863de1537dc75c26dd","undo-001.sql":"598b5f07f4dd801736a40188dc9c477ac30c16cf57f48fbc467c8724255d1797","undo-002.sql":"c43877cba0f02d0b6b1192b46aec70ff0a4d9a64fce959cf61a504662eed1ce4","undo-003.sql":"26878a4e7223de5ab671361d6fbe892e10512d7e8120301dff640f58221a7cda","undo-004.sql":"1bffeeec175704dd723f5296cefcc8f10bf346ee7170578364e401a282d379ea","verify.sql":"32a48b821c6f5d8ba7a6d1debf57d2dae4ab59fe671962c31d23f3a1b37537a7","wave-001.sql":"f0812df6c771e7948337299923bf7f1f0d229a78d11a59660ebc1d738d014e7f","wave-002.sql":"e7e58d81192b04c1dbdb4546a74b35aca07788520cf1f9410bb577bf739c3d66","wave-003.sql":"29f2645f9bbb61cc1a214bb9446bfc68dcc9ae88c3c5253f58bb3408364c2b8e","wave-004.sql":"ca5c487c6d1a0e13f592629c7b54a440f9882592eda00fe2a52d81cc882779b7"},"key":"id","left_out":0,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","table":"accounts","waves":4},"format":1,"index":48,"job":"c358a2cfdb784146a7e84d8b78e835fe"}', '\xf39d1433cacbeb8a7626a753ee39830543e1863ba0ef2fa2f437c391ff0d1421');
INSERT INTO public.audit_entries VALUES (49, '2026-12-25 19:45:58.140635+00', 'ada', 'runbook.made', 'c358a2cfdb784146a7e84d8b78e835fe', '{"action":"runbook.made","actor":"ada","at":"2026-12-25T19:45:58.140635Z","authenticated":false,"details":{"accounts_sha256":"410df2171db1dcb901e23fa4d0dd001e07e008b2756cfe9c7b3051904ac56440","assign_sha256":null,"column":null,"dialect":null,"draft":false,"files":{"README.md":"cb83fb77df2c66a1e665663e00748f762a269ff457a5efe1977c8923e817c68a","undo-001.csv":"76aa47413930a547c6ffe952a5b90b500ae6e6a94d8bf07bc47c2f3f3426a265","undo-002.csv":"3a6915467d30dad1b6b4d33cffcac93b0b895c1853e396a19678bf34e3f5c7ba","undo-003.csv":"916625d7260928fc2a28572590739a6fa301ac7564ba30063406bcad30481162","undo-004.csv":"26777e2a92c64fe325b8e31828885c6677fd52bebdebefe5a6273bccec1f7793","wave-001.csv":"6bf24eb14044bc03f19ef4c480e71e1dba3a1e839be1482a9d664551addde082","wave-002.csv":"078f7a816e300f7302cff1351ca9047942707f620aaceaea710c14b368810a04","wave-003.csv":"aa10e52800a537ac79d28f17bb463a081ea05edf430ddc370b989dd4231bc11c","wave-004.csv":"7c9ab62bc65fe08b1dc8ba8e53640cf6bae3080b03a6cffc14a2de03fe95b26f"},"key":null,"left_out":0,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","table":null,"waves":4},"format":1,"index":49,"job":"c358a2cfdb784146a7e84d8b78e835fe"}', '\xe4188ac0805b5e305df4c4630ddfd91b1cb9775f67179d3cdbfb10928df8fd4212761ff0b4c080ac84f6b72524b42ae1b842f94da34bfcd12f008a2b10cc8aef');
INSERT INTO public.audit_entries VALUES (50, '2026-12-25 19:45:58.196773+00', 'ada', 'plan.reconciled', 'c358a2cfdb784146a7e84d8b78e835fe', '{"action":"plan.reconciled","actor":"ada","at":"2026-12-25T19:45:58.196773Z","authenticated":false,"details":{"added":0,"after_sha256":"410df2171db1dcb901e23fa4d0dd001e07e008b2756cfe9c7b3051904ac56440","assign_sha256":null,"before_sha256":"410df2171db1dcb901e23fa4d0dd001e07e008b2756cfe9c7b3051904ac56440","midway":0,"missing":0,"moved":0,"not_moved":4,"ok":false,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","untouched":2,"warnings":[],"wrong":4},"format":1,"index":50,"job":"c358a2cfdb784146a7e84d8b78e835fe"}', '\x7378874633fa636a6fb8932e2eb40108773fbe64496ec56606f22fbfc5750db7');
INSERT INTO public.audit_entries VALUES (51, '2026-12-25 19:45:58.247266+00', 'ada', 'plan.reconciled', 'c358a2cfdb784146a7e84d8b78e835fe', '{"action":"plan.reconciled","actor":"ada","at":"2026-12-25T19:45:58.247266Z","authenticated":false,"details":{"added":0,"after_sha256":"55a4b41c4de9b52ec21a0aa6eccd116280e40baaaa1834beea21e5a3b9a52ecd","assign_sha256":null,"before_sha256":"410df2171db1dcb901e23fa4d0dd001e07e008b2756cfe9c7b3051904ac56440","midway":0,"missing":0,"moved":4,"not_moved":0,"ok":true,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","untouched":2,"warnings":[],"wrong":0},"format":1,"index":51,"job":"c358a2cfdb784146a7e84d8b78e835fe"}', '\xce34452c9d6e78f6faaf14854634ab83f528dd2d5a64319a516a628a7e7d0c489ff75a290a23f38103ee5e9ccc9f95d57ca97bfb0cbd8753eb1edeb8dc24cec196b5b2198c8bbe2daed94ada668ae43e1f326dddca6f131fbed4a194deae12b2');
INSERT INTO public.audit_entries VALUES (52, '2026-12-25 19:45:58.253581+00', 'ada', 'job.submitted', '961e12f3d0aa42b7b164dc9b9fdd4556', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T19:45:58.253581Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","input_digest":"1af1f1b2485d874b73b2163e97d4eb3f63e61339bdee19ebda11352a46049300","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"7a94f0ef27ed19a23f52049cefc91b53ec316951c022bd81afed369105fbeb07","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T19:45:58.251325Z","submitted_by":"ada","ticket":null,"title":null,"total":1},"format":1,"index":52,"job":"961e12f3d0aa42b7b164dc9b9fdd4556"}', '\xe46693520ba57ae2b959bf7b0d3b94609791b1707924d590fe1120fdfa488b7e');
INSERT INTO public.audit_entries VALUES (53, '2026-12-25 19:45:58.261058+00', 'worker:example:13564', 'job.started', '961e12f3d0aa42b7b164dc9b9fdd4556', '{"action":"job.started","actor":"worker:example:13564","at":"2026-12-25T19:45:58.261058Z","authenticated":false,"details":{"started_at":"2026-12-25T19:45:58.260001Z"},"format":1,"index":53,"job":"961e12f3d0aa42b7b164dc9b9fdd4556"}', '\xe79fec25e5c846cfc9841f1cc1c50511ffd2d046ee67e14fbddb5907bece614ca72e9cf882e3961e167bd9c5e753545191fa7a0a209e8f1e4821441f70a693f3');
INSERT INTO public.audit_entries VALUES (54, '2026-12-25 19:45:58.269663+00', 'worker:example:13564', 'chunk.solved', '961e12f3d0aa42b7b164dc9b9fdd4556', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:58.269663Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":1,"last_row":1,"results_digest":"9045020ec2cc0e1e739cc0763b9e9972cbd670f61e38dbf8a05cb5f2e609289c","solver":1},"format":1,"index":54,"job":"961e12f3d0aa42b7b164dc9b9fdd4556"}', '\x5648978241042acbef3b77c66b00d01ee719c41c46a7639e5bf9683f3d163690');
INSERT INTO public.audit_entries VALUES (55, '2026-12-25 19:45:58.269663+00', 'worker:example:13564', 'job.succeeded', '961e12f3d0aa42b7b164dc9b9fdd4556', '{"action":"job.succeeded","actor":"worker:example:13564","at":"2026-12-25T19:45:58.269663Z","authenticated":false,"details":{"codes_digest":"4b72a354a04f2e7c451dbadd53cc973faf6120cce3c663490fcfec7c85fc0466","finished_at":"2026-12-25T19:45:58.269016Z","plan_digest":"318f48905cca41d766ba5838a4365404cb1275b6c50ba008cf0924dfa51ff96c","results_digest":"9045020ec2cc0e1e739cc0763b9e9972cbd670f61e38dbf8a05cb5f2e609289c","summary":{"collisions":0,"findings":[{"blocking":false,"count":3,"kind":"crossings","message":"Chains pass through 3 registered codes, which may hold accounts of their own: CAR, FAR, FXR. Of these, 3 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1]}],"steps":{"4":1},"top_collisions":[]}},"format":1,"index":55,"job":"961e12f3d0aa42b7b164dc9b9fdd4556"}', '\x648ac777e5687de335759454591eed11c65d33dc01fd1b85853d172c66a806af3c1a2cc15d7f72d9733d5483c479def4759dfafe7e977822336770f0174fa8fef0c3f673d0e280811817bc33fdf5e8665b82424dcabfeba0a3bba7b7efa2d7a60f423e5a92a3a502b514b7b731b423ec988ca666379f46dd48c8315763ea4a83');
INSERT INTO public.audit_entries VALUES (57, '2026-12-25 19:45:58.345598+00', 'ada', 'plan.reconciled', '961e12f3d0aa42b7b164dc9b9fdd4556', '{"action":"plan.reconciled","actor":"ada","at":"2026-12-25T19:45:58.345598Z","authenticated":false,"details":{"added":0,"after_sha256":"410df2171db1dcb901e23fa4d0dd001e07e008b2756cfe9c7b3051904ac56440","assign_sha256":null,"before_sha256":"410df2171db1dcb901e23fa4d0dd001e07e008b2756cfe9c7b3051904ac56440","midway":0,"missing":0,"moved":0,"not_moved":1,"ok":false,"plan_digest":"318f48905cca41d766ba5838a4365404cb1275b6c50ba008cf0924dfa51ff96c","untouched":5,"warnings":[],"wrong":1},"format":1,"index":57,"job":"961e12f3d0aa42b7b164dc9b9fdd4556"}', '\xc3219c02051e8de5cf7052f7ac15f8ca7cc2c53763c566e6f4d3419949dc0d396091a488446906a45f9d5626eeadca1ae239cdba767f89354efeb86793265b00');
INSERT INTO public.audit_entries VALUES (58, '2026-12-25 19:45:58.353362+00', 'ada', 'job.submitted', '756f2bab5fbe42a3ac26128a264d4f19', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T19:45:58.353362Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","input_digest":"a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{"invalid_rows":1},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":["Invalid rows: 1 (row 5: the old code is empty)."],"sha256":"cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T19:45:58.349555Z","submitted_by":"ada","ticket":null,"title":null,"total":6},"format":1,"index":58,"job":"756f2bab5fbe42a3ac26128a264d4f19"}', '\x3f242a450dd57c3f340cbdf8652a0966141801531e21beb1bc5b5970657ffd43');
INSERT INTO public.audit_entries VALUES (59, '2026-12-25 19:45:58.359677+00', 'worker:example:13564', 'job.started', '756f2bab5fbe42a3ac26128a264d4f19', '{"action":"job.started","actor":"worker:example:13564","at":"2026-12-25T19:45:58.359677Z","authenticated":false,"details":{"started_at":"2026-12-25T19:45:58.358738Z"},"format":1,"index":59,"job":"756f2bab5fbe42a3ac26128a264d4f19"}', '\x5620b9667d0dda4af6eb0a5a924463f85b2c2549096a3d00e5158ca9248db9e90947016ff32dde5836f839710e2ae3109998bba02604aabd32d950935d7d798af79dda8983ff60266a8e6acacf55af49269c199b68b7893c0d80ca8cc1df80b4');
INSERT INTO public.audit_entries VALUES (60, '2026-12-25 19:45:58.365505+00', 'worker:example:13564', 'chunk.solved', '756f2bab5fbe42a3ac26128a264d4f19', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:58.365505Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"last_row":2,"results_digest":"7bdf805788cd654209828ac94286c470005dee497d3e253fde8fab4a266e08b5","solver":1},"format":1,"index":60,"job":"756f2bab5fbe42a3ac26128a264d4f19"}', '\xf2f4936d022e7cd31efd0af8003156e144bfb54616bff1293ee6d9d9d724a04e');
INSERT INTO public.audit_entries VALUES (61, '2026-12-25 19:45:58.371989+00', 'ada', 'job.cancelled', '756f2bab5fbe42a3ac26128a264d4f19', '{"action":"job.cancelled","actor":"ada","at":"2026-12-25T19:45:58.371989Z","authenticated":false,"details":{"error":null,"finished_at":"2026-12-25T19:45:58.371284Z"},"format":1,"index":61,"job":"756f2bab5fbe42a3ac26128a264d4f19"}', '\xe1c729c3e2674582058271208c69e99e1b74627d629ddc2ff0801c7058c376ed4f6d42e5a414a280017ebee03100425e1cf5c2d9c1704d47afdf8c7ec6ddd6b4');
INSERT INTO public.audit_entries VALUES (62, '2026-12-25 19:45:58.380857+00', 'ada', 'job.submitted', 'd7ed8d95538044d688107bcd57b7b2e8', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T19:45:58.380857Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","input_digest":"a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{"invalid_rows":1},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":["Invalid rows: 1 (row 5: the old code is empty)."],"sha256":"cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T19:45:58.376929Z","submitted_by":"ada","ticket":null,"title":null,"total":6},"format":1,"index":62,"job":"d7ed8d95538044d688107bcd57b7b2e8"}', '\x4df1d6470ace5c0f679481e6df1962462bdc7e9f2bc013d4e663bc5b8d37f4aa');
INSERT INTO public.audit_entries VALUES (63, '2026-12-25 19:45:58.387135+00', 'worker:example:13564', 'job.started', 'd7ed8d95538044d688107bcd57b7b2e8', '{"action":"job.started","actor":"worker:example:13564","at":"2026-12-25T19:45:58.387135Z","authenticated":false,"details":{"started_at":"2026-12-25T19:45:58.386246Z"},"format":1,"index":63,"job":"d7ed8d95538044d688107bcd57b7b2e8"}', '\xb077caf93c6adf7c4a8a6cbc2c04b1cbd2cfc9d8e2f100dca8c6ef765e664fa93c5ed6c456fc16b7a9dadacb4800938716d3997638fa64699730f9ce376b62a68dad443a3eb175022582900f45dd9147616c4a827983c1e037e9890ca71aa5eee2f5b8654b9823be77335bd2ec377ccf3cd6ea11414e56c50187d20fc3ac6e20cd1f7a5175a65c4115a3b89a1eb56e14ebb8a2d114fc3ae6935b98df6b7a852bbe0a404325ff43cfc70f730f6ab0cdead35f5d7edac3e3aa5b338801444675ea5bf0f651a5e1f26f97238428700e1250abdae6b035b17b98b2d200d4278f1836');
INSERT INTO public.audit_entries VALUES (64, '2026-12-25 19:45:58.393314+00', 'worker:example:13564', 'chunk.solved', 'd7ed8d95538044d688107bcd57b7b2e8', '{"action":"chunk.solved","actor":"worker:example:13564","at":"2026-12-25T19:45:58.393314Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"last_row":2,"results_digest":"7bdf805788cd654209828ac94286c470005dee497d3e253fde8fab4a266e08b5","solver":1},"format":1,"index":64,"job":"d7ed8d95538044d688107bcd57b7b2e8"}', '\x4bac7baf4ab5b84c79f5043967f6b71e3bdc5fddd59cc640aed80e05160d8429');


--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit_head VALUES (1, 'ladder/7726e81bc490d05c', 67);


--
-- Data for Name: bridges; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.bridges VALUES (1, '{"bridges":[{"register":["BRD"],"unblocks":[7]},{"register":["FAR"],"unblocks":[6]}],"minimal":false,"register":["BRD","FAR"],"unblocks":[6,7],"unbridged":[]}');
INSERT INTO public.bridges VALUES (3, '{"bridges":[{"register":["SOV"],"unblocks":[1]}],"minimal":true,"register":["SOV"],"unblocks":[1],"unbridged":[]}');


--
-- Data for Name: catalogue_parts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.catalogue_parts VALUES (1, 1, 'BND
BNK
CAP
CAR
CRD
CUR
FUR
FXD
FXR
LOL
LON
PAN
PEN
SAL
SAN
SAV
SOL
SON
');
INSERT INTO public.catalogue_parts VALUES (2, 1, 'BND
BNK
BRD
CAP
CAR
CRD
CUR
FAR
FUR
FXD
FXR
LOL
LON
PAN
PEN
SAL
SAN
SAV
SOL
SON
');


--
-- Data for Name: catalogue_versions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.catalogue_versions VALUES (1, 'products', 1, '61e9b33190a3cd70c06c86cb2867cfa87c9be18bcaa2d9e27b033d41d5a2e563', 18, 'upper', '[3]', 'ada', '2026-12-25 19:45:57.222906+00');
INSERT INTO public.catalogue_versions VALUES (2, 'products', 2, '69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a', 20, 'upper', '[3]', 'ada', '2026-12-25 19:45:57.394061+00');


--
-- Data for Name: chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chunks VALUES (1, 1, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 19:45:57.262166+00', NULL, '2026-12-25 19:45:57.274823+00', '2026-12-25 19:45:57.289674+00');
INSERT INTO public.chunks VALUES (2, 1, 2, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 19:45:57.262242+00', NULL, '2026-12-25 19:45:57.299995+00', '2026-12-25 19:45:57.305072+00');
INSERT INTO public.chunks VALUES (3, 1, 3, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 19:45:57.294167+00', NULL, '2026-12-25 19:45:57.311998+00', '2026-12-25 19:45:57.315557+00');
INSERT INTO public.chunks VALUES (4, 1, 4, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 19:45:57.30765+00', NULL, '2026-12-25 19:45:57.322434+00', '2026-12-25 19:45:57.326138+00');
INSERT INTO public.chunks VALUES (5, 1, 5, 'last', 1, 6, 'done', 1, 0, NULL, '2026-12-25 19:45:57.327695+00', NULL, '2026-12-25 19:45:57.332224+00', '2026-12-25 19:45:57.343559+00');
INSERT INTO public.chunks VALUES (6, 1, 0, 'bridge', 0, 6, 'done', 1, 0, NULL, '2026-12-25 19:45:57.368488+00', NULL, '2026-12-25 19:45:57.374358+00', '2026-12-25 19:45:57.381986+00');
INSERT INTO public.chunks VALUES (7, 2, 1, 'last', 2, 0, 'done', 1, 0, NULL, '2026-12-25 19:45:57.460486+00', NULL, '2026-12-25 19:45:57.465548+00', '2026-12-25 19:45:57.477746+00');
INSERT INTO public.chunks VALUES (8, 3, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2026-12-25 19:45:57.52113+00', NULL, '2026-12-25 19:45:57.52666+00', '2026-12-25 19:45:57.534351+00');
INSERT INTO public.chunks VALUES (9, 3, 0, 'bridge', 0, 0, 'done', 1, 0, NULL, '2026-12-25 19:45:57.550623+00', NULL, '2026-12-25 19:45:57.555251+00', '2026-12-25 19:45:57.562045+00');
INSERT INTO public.chunks VALUES (10, 4, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2026-12-25 19:45:57.572051+00', NULL, '2026-12-25 19:45:57.577783+00', '2026-12-25 19:45:57.585727+00');
INSERT INTO public.chunks VALUES (11, 5, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2026-12-25 19:45:57.634485+00', NULL, '2026-12-25 19:45:57.639582+00', '2026-12-25 19:45:57.646745+00');
INSERT INTO public.chunks VALUES (12, 6, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2026-12-25 19:45:57.660909+00', NULL, '2026-12-25 19:45:57.665909+00', '2026-12-25 19:45:57.67296+00');
INSERT INTO public.chunks VALUES (13, 7, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 19:45:57.725097+00', NULL, '2026-12-25 19:45:57.730964+00', '2026-12-25 19:45:57.736086+00');
INSERT INTO public.chunks VALUES (14, 7, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2026-12-25 19:45:57.73754+00', NULL, '2026-12-25 19:45:57.742133+00', '2026-12-25 19:45:57.748521+00');
INSERT INTO public.chunks VALUES (15, 8, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2026-12-25 19:45:58.253064+00', NULL, '2026-12-25 19:45:58.2594+00', '2026-12-25 19:45:58.267097+00');
INSERT INTO public.chunks VALUES (18, 9, 3, 'last', 2, 6, 'waiting', 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.chunks VALUES (17, 9, 2, 'rows', 2, 6, 'queued', 0, 0, NULL, '2026-12-25 19:45:58.352936+00', '2026-12-25 19:46:28.352936+00', NULL, NULL);
INSERT INTO public.chunks VALUES (16, 9, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 19:45:58.352888+00', NULL, '2026-12-25 19:45:58.358168+00', '2026-12-25 19:45:58.362921+00');
INSERT INTO public.chunks VALUES (21, 10, 3, 'last', 2, 6, 'waiting', 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.chunks VALUES (19, 10, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 19:45:58.380289+00', NULL, '2026-12-25 19:45:58.385667+00', '2026-12-25 19:45:58.390569+00');
INSERT INTO public.chunks VALUES (20, 10, 2, 'rows', 2, 6, 'running', 1, 0, NULL, '2026-12-25 19:45:58.380336+00', '2026-12-25 19:45:58.399839+00', '2026-12-25 19:45:58.398839+00', NULL);


--
-- Data for Name: counters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.counters VALUES ('index_builds', 2);


--
-- Data for Name: inputs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inputs VALUES (1, 1, '{"cells":["SAV","LON","Legacy savings"],"new":"LON","old":"SAV","problem":null,"row":2}
{"cells":["SAL","PEN","Salary account"],"new":"PEN","old":"SAL","problem":null,"row":3}
');
INSERT INTO public.inputs VALUES (1, 2, '{"cells":["LOL","SAN","Loyalty loan"],"new":"SAN","old":"LOL","problem":null,"row":4}
{"cells":["SAX","SOL","Retired saver"],"new":"SOL","old":"SAX","problem":null,"row":5}
');
INSERT INTO public.inputs VALUES (1, 3, '{"cells":["CAP","FXD","Capital notes"],"new":"FXD","old":"CAP","problem":null,"row":6}
{"cells":["BND","CRD","Bond card"],"new":"CRD","old":"BND","problem":null,"row":7}
');
INSERT INTO public.inputs VALUES (1, 4, '{"cells":["SAV","LOM","Misspelt loan"],"new":"LOM","old":"SAV","problem":null,"row":8}
{"cells":["CUR","LOAN","Current account"],"new":"LOAN","old":"CUR","problem":null,"row":9}
');
INSERT INTO public.inputs VALUES (1, 5, '{"cells":["","LON","Unassigned"],"new":"LON","old":"","problem":"the old code is empty","row":10}
');
INSERT INTO public.inputs VALUES (2, 1, '{"cells":null,"new":"SAL","old":"SAV","problem":null,"row":1}
{"cells":null,"new":"SAN","old":"SAV","problem":null,"row":2}
');
INSERT INTO public.inputs VALUES (3, 1, '{"cells":null,"new":"LON","old":"SAV","problem":null,"row":1}
');
INSERT INTO public.inputs VALUES (4, 1, '{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":1}
');
INSERT INTO public.inputs VALUES (5, 1, '{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":1}
');
INSERT INTO public.inputs VALUES (6, 1, '{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":1}
');
INSERT INTO public.inputs VALUES (7, 1, '{"cells":["SAV","LON","Legacy savings"],"new":"LON","old":"SAV","problem":null,"row":2}
{"cells":["SAL","PEN","Salary account"],"new":"PEN","old":"SAL","problem":null,"row":3}
');
INSERT INTO public.inputs VALUES (7, 2, '{"cells":["CAP","FXD","Capital notes"],"new":"FXD","old":"CAP","problem":null,"row":4}
');
INSERT INTO public.inputs VALUES (8, 1, '{"cells":null,"new":"FXD","old":"CAP","problem":null,"row":1}
');
INSERT INTO public.inputs VALUES (9, 1, '{"cells":null,"new":"LON","old":"SAV","problem":null,"row":1}
{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":2}
');
INSERT INTO public.inputs VALUES (9, 2, '{"cells":null,"new":"CRD","old":"BND","problem":null,"row":3}
{"cells":null,"new":"LOM","old":"SAV","problem":null,"row":4}
');
INSERT INTO public.inputs VALUES (9, 3, '{"cells":null,"new":"LON","old":"","problem":"the old code is empty","row":5}
{"cells":null,"new":"SOL","old":"SAX","problem":null,"row":6}
');
INSERT INTO public.inputs VALUES (10, 1, '{"cells":null,"new":"LON","old":"SAV","problem":null,"row":1}
{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":2}
');
INSERT INTO public.inputs VALUES (10, 2, '{"cells":null,"new":"CRD","old":"BND","problem":null,"row":3}
{"cells":null,"new":"LOM","old":"SAV","problem":null,"row":4}
');
INSERT INTO public.inputs VALUES (10, 3, '{"cells":null,"new":"LON","old":"","problem":"the old code is empty","row":5}
{"cells":null,"new":"SOL","old":"SAX","problem":null,"row":6}
');


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs VALUES (2, '5ec6a8cf6a3b46a8a31360dc86d576ef', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "d1656db0ebd06bc40af2345e50ff9c1a8a4241024f10cdb26578933636ac4e0f", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '1152cd35af7b8a969a5ab528aa8170f6d4721a9ae749d144dd46359d57102017', NULL, NULL, 2, 0, 0, 0, 0, 0, 0, 2, NULL, '{"steps": {"1": 2}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "splits", "blocking": true, "count": 1, "rows": [1, 2], "message": "1 old code is sent to several new ones: SAV. The plan does not say which account goes where."}]}', '49e0a0f785b0b0b506fa605a1ab9496dcbd7b7cc9a8826f16571abc79c867f53', 'rejected', 1, 'ada', '2026-12-25 19:45:57.458324+00', '2026-12-25 19:45:57.466044+00', '2026-12-25 19:45:57.479752+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.jobs VALUES (3, '8f43512ecbc54dc8a02160aae927b337', 'succeeded', 2, '{"avoid": ["SAL", "SAN"], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "b7b1e4a9fc12ef36c81ca83d8d2fb7680cd12f4c8f05c1ef715f3dd846e01db6", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', 'cad5a5a354e492fde9b138c1ac8b3535b339d0af08bbb85086a47e82349d43a1', NULL, NULL, 1, 0, 0, 0, 0, 0, 1, 0, NULL, '{"steps": {}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "exceptions", "blocking": true, "count": 1, "rows": [1], "message": "1 row has no chain: 1 blocked."}]}', '16cb714a23254c672e99693b6c6edc904c6b61b32286a4bb88b0542ae84f051b', 'pending', 1, 'ada', '2026-12-25 19:45:57.519649+00', '2026-12-25 19:45:57.527201+00', '2026-12-25 19:45:57.536217+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.jobs VALUES (4, '93f58e0052084932b90b5dd8c6a7e636', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"3": 1}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "crossings", "blocking": false, "count": 2, "rows": [1], "message": "Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code."}]}', 'a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1', 'superseded', 1, 'ada', '2026-12-25 19:45:57.570489+00', '2026-12-25 19:45:57.578315+00', '2026-12-25 19:45:57.587671+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.jobs VALUES (5, '7d1c964de6c34effa7f765255c2a0db0', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319', NULL, '93f58e0052084932b90b5dd8c6a7e636', 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"3": 1}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "crossings", "blocking": false, "count": 2, "rows": [1], "message": "Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code."}]}', 'a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1', 'approved', 1, 'ada', '2026-12-25 19:45:57.632973+00', '2026-12-25 19:45:57.640109+00', '2026-12-25 19:45:57.648486+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.jobs VALUES (6, '2ee0f14efe724377a2306cdc729150da', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319', NULL, '93f58e0052084932b90b5dd8c6a7e636', 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"3": 1}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "crossings", "blocking": false, "count": 2, "rows": [1], "message": "Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code."}]}', 'a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1', 'superseded', 1, 'ada', '2026-12-25 19:45:57.659436+00', '2026-12-25 19:45:57.666341+00', '2026-12-25 19:45:57.674886+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.jobs VALUES (1, 'b40a577d7bf24180a0fd690a7801bb1c', 'succeeded', 1, '{"avoid": ["CUR"], "lock": [], "max_steps": null, "require_old": false}', '{"name": "mapping.csv", "sha256": "28da7bccdb304e262a0fff2b0c0d97b14002357fae6034c8543d983e3c6d84bd", "format": "csv", "encoding": "utf-8", "delimiter": ",", "sheet": null, "header_row": 1, "columns": ["old", "new", "product"], "code_columns": [1, 2], "counts": {"invalid_rows": 1}, "notes": ["Row 1 (''old'', ''new'', ''product'') was read as the header.", "Invalid rows: 1 (row 10: the old code is empty)."]}', '9bdd6ff6d1825d04cb57d341b69da79a2ed6d13f8b57a94f8dc79fc7ef78dfd7', 'first', NULL, 9, 1, 1, 1, 0, 1, 1, 4, NULL, '{"steps": {"3": 3, "2": 1}, "collisions": 4, "top_collisions": [{"code": "SAN", "chains": 2, "rows": [2, 3], "shared": true, "end_of_row": 4}, {"code": "SON", "chains": 2, "rows": [2, 4], "shared": true, "end_of_row": null}, {"code": "LON", "chains": 1, "rows": [4], "shared": false, "end_of_row": 2}, {"code": "SAL", "chains": 1, "rows": [5], "shared": false, "end_of_row": 3}], "findings": [{"kind": "exceptions", "blocking": true, "count": 5, "rows": [6, 7, 8, 9, 10], "message": "5 rows have no chain: 1 invalid, 1 length_mismatch, 1 unknown_new, 1 no_chain, 1 blocked."}, {"kind": "splits", "blocking": true, "count": 1, "rows": [2, 8], "message": "1 old code is sent to several new ones: SAV. The plan does not say which account goes where."}, {"kind": "crossings", "blocking": false, "count": 5, "rows": [2, 3, 4, 5], "message": "Chains pass through 5 registered codes, which may hold accounts of their own: LON, PAN, SAL and 2 more. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '09dedf1c29dde3ebaae30a18960e008b10a84725d09a69975bdfa3681fa6c450', 'approved', 1, 'ada', '2026-12-25 19:45:57.251396+00', '2026-12-25 19:45:57.276559+00', '2026-12-25 19:45:57.347378+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.jobs VALUES (7, 'c358a2cfdb784146a7e84d8b78e835fe', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "moves.csv", "sha256": "4491a72ac3f8050eb608ccb8a612691c17e9f4a7e05f18c7b36989beaab58ece", "format": "csv", "encoding": "utf-8", "delimiter": ",", "sheet": null, "header_row": 1, "columns": ["old", "new", "product"], "code_columns": [1, 2], "counts": {}, "notes": ["Row 1 (''old'', ''new'', ''product'') was read as the header."]}', '2ff53a853c77f7de9c923b1ae638d9cdc6db62d40203e788537cc82826029c1c', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "4": 1}, "collisions": 1, "top_collisions": [{"code": "SAN", "chains": 2, "rows": [2, 3], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 6, "rows": [2, 3, 4], "message": "Chains pass through 6 registered codes, which may hold accounts of their own: CAR, FAR, FXR and 3 more. Of these, 6 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a', 'approved', 1, 'ada', '2026-12-25 19:45:57.722022+00', '2026-12-25 19:45:57.731504+00', '2026-12-25 19:45:57.750398+00', 'Three moves', 'CHG-2', NULL, true, false);
INSERT INTO public.jobs VALUES (8, '961e12f3d0aa42b7b164dc9b9fdd4556', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "7a94f0ef27ed19a23f52049cefc91b53ec316951c022bd81afed369105fbeb07", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '1af1f1b2485d874b73b2163e97d4eb3f63e61339bdee19ebda11352a46049300', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"4": 1}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "crossings", "blocking": false, "count": 3, "rows": [1], "message": "Chains pass through 3 registered codes, which may hold accounts of their own: CAR, FAR, FXR. Of these, 3 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '318f48905cca41d766ba5838a4365404cb1275b6c50ba008cf0924dfa51ff96c', 'approved', 1, 'ada', '2026-12-25 19:45:58.251325+00', '2026-12-25 19:45:58.260001+00', '2026-12-25 19:45:58.269016+00', NULL, NULL, NULL, false, false);
INSERT INTO public.jobs VALUES (9, '756f2bab5fbe42a3ac26128a264d4f19', 'cancelled', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {"invalid_rows": 1}, "notes": ["Invalid rows: 1 (row 5: the old code is empty)."]}', 'a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942', NULL, NULL, 6, 0, 0, 0, 0, 0, 0, 2, NULL, NULL, NULL, 'pending', 1, 'ada', '2026-12-25 19:45:58.349555+00', '2026-12-25 19:45:58.358738+00', '2026-12-25 19:45:58.371284+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.jobs VALUES (10, 'd7ed8d95538044d688107bcd57b7b2e8', 'running', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {"invalid_rows": 1}, "notes": ["Invalid rows: 1 (row 5: the old code is empty)."]}', 'a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942', NULL, NULL, 6, 0, 0, 0, 0, 0, 0, 2, NULL, NULL, NULL, 'pending', 1, 'ada', '2026-12-25 19:45:58.376929+00', '2026-12-25 19:45:58.386246+00', NULL, NULL, NULL, NULL, NULL, false);


--
-- Data for Name: plan_codes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.plan_codes VALUES (1, 117, '
PEN
');
INSERT INTO public.plan_codes VALUES (1, 183, '
LOAN
');
INSERT INTO public.plan_codes VALUES (1, 212, '
CRD
');
INSERT INTO public.plan_codes VALUES (1, 315, '
CAP
');
INSERT INTO public.plan_codes VALUES (1, 369, '
PAN
');
INSERT INTO public.plan_codes VALUES (1, 516, '
SAL
');
INSERT INTO public.plan_codes VALUES (1, 633, '
SAX
');
INSERT INTO public.plan_codes VALUES (1, 678, '
SON
');
INSERT INTO public.plan_codes VALUES (1, 693, '
FXD
');
INSERT INTO public.plan_codes VALUES (1, 747, '
LON
');
INSERT INTO public.plan_codes VALUES (1, 808, '
SAN
');
INSERT INTO public.plan_codes VALUES (1, 834, '
CUR
');
INSERT INTO public.plan_codes VALUES (1, 849, '
LOM
');
INSERT INTO public.plan_codes VALUES (1, 894, '
SAV
');
INSERT INTO public.plan_codes VALUES (1, 906, '
SOL
');
INSERT INTO public.plan_codes VALUES (1, 958, '
BND
');
INSERT INTO public.plan_codes VALUES (1, 967, '
LOL
');
INSERT INTO public.plan_codes VALUES (2, 516, '
SAL
');
INSERT INTO public.plan_codes VALUES (2, 808, '
SAN
');
INSERT INTO public.plan_codes VALUES (2, 894, '
SAV
');
INSERT INTO public.plan_codes VALUES (3, 747, '
LON
');
INSERT INTO public.plan_codes VALUES (3, 894, '
SAV
');
INSERT INTO public.plan_codes VALUES (4, 117, '
PEN
');
INSERT INTO public.plan_codes VALUES (4, 369, '
PAN
');
INSERT INTO public.plan_codes VALUES (4, 516, '
SAL
');
INSERT INTO public.plan_codes VALUES (4, 808, '
SAN
');
INSERT INTO public.plan_codes VALUES (5, 117, '
PEN
');
INSERT INTO public.plan_codes VALUES (5, 369, '
PAN
');
INSERT INTO public.plan_codes VALUES (5, 516, '
SAL
');
INSERT INTO public.plan_codes VALUES (5, 808, '
SAN
');
INSERT INTO public.plan_codes VALUES (6, 117, '
PEN
');
INSERT INTO public.plan_codes VALUES (6, 369, '
PAN
');
INSERT INTO public.plan_codes VALUES (6, 516, '
SAL
');
INSERT INTO public.plan_codes VALUES (6, 808, '
SAN
');
INSERT INTO public.plan_codes VALUES (7, 23, '
CAR
');
INSERT INTO public.plan_codes VALUES (7, 117, '
PEN
');
INSERT INTO public.plan_codes VALUES (7, 315, '
CAP
');
INSERT INTO public.plan_codes VALUES (7, 369, '
PAN
');
INSERT INTO public.plan_codes VALUES (7, 516, '
SAL
');
INSERT INTO public.plan_codes VALUES (7, 678, '
SON
');
INSERT INTO public.plan_codes VALUES (7, 693, '
FXD
');
INSERT INTO public.plan_codes VALUES (7, 747, '
LON
');
INSERT INTO public.plan_codes VALUES (7, 764, '
FAR
');
INSERT INTO public.plan_codes VALUES (7, 808, '
SAN
');
INSERT INTO public.plan_codes VALUES (7, 894, '
SAV
');
INSERT INTO public.plan_codes VALUES (7, 996, '
FXR
');
INSERT INTO public.plan_codes VALUES (8, 23, '
CAR
');
INSERT INTO public.plan_codes VALUES (8, 315, '
CAP
');
INSERT INTO public.plan_codes VALUES (8, 693, '
FXD
');
INSERT INTO public.plan_codes VALUES (8, 764, '
FAR
');
INSERT INTO public.plan_codes VALUES (8, 996, '
FXR
');


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.results VALUES (1, 2, 1, 'SAV', 'LON', 'found', 'The shortest chain has 3 steps.', 'SAV	SAN	SON	LON', true);
INSERT INTO public.results VALUES (1, 3, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true);
INSERT INTO public.results VALUES (1, 4, 2, 'LOL', 'SAN', 'found', 'The shortest chain has 3 steps.', 'LOL	LON	SON	SAN', true);
INSERT INTO public.results VALUES (1, 5, 2, 'SAX', 'SOL', 'found', 'The shortest chain has 2 steps. The old code is not registered.', 'SAX	SAL	SOL', false);
INSERT INTO public.results VALUES (1, 6, 3, 'CAP', 'FXD', 'blocked', 'Every chain passes through a code that --avoid rules out.', '', true);
INSERT INTO public.results VALUES (1, 7, 3, 'BND', 'CRD', 'no_chain', 'The catalogue does not connect them: BND is in a group of 2 connected codes; CRD is isolated (no registered code is one change away).', '', true);
INSERT INTO public.results VALUES (1, 8, 4, 'SAV', 'LOM', 'unknown_new', 'LOM is not registered. Nearest registered, 1 change away: LOL, LON.', '', true);
INSERT INTO public.results VALUES (1, 9, 4, 'CUR', 'LOAN', 'length_mismatch', 'The old code has 3 characters and the new one 4; a step cannot change a code''s length.', '', true);
INSERT INTO public.results VALUES (1, 10, 5, '', 'LON', 'invalid', 'The old code is empty.', '', false);
INSERT INTO public.results VALUES (2, 1, 1, 'SAV', 'SAL', 'found', 'The shortest chain has 1 step.', 'SAV	SAL', true);
INSERT INTO public.results VALUES (2, 2, 1, 'SAV', 'SAN', 'found', 'The shortest chain has 1 step.', 'SAV	SAN', true);
INSERT INTO public.results VALUES (3, 1, 1, 'SAV', 'LON', 'blocked', 'Every chain passes through a code that --avoid rules out.', '', true);
INSERT INTO public.results VALUES (4, 1, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true);
INSERT INTO public.results VALUES (5, 1, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true);
INSERT INTO public.results VALUES (6, 1, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true);
INSERT INTO public.results VALUES (7, 2, 1, 'SAV', 'LON', 'found', 'The shortest chain has 3 steps.', 'SAV	SAN	SON	LON', true);
INSERT INTO public.results VALUES (7, 3, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true);
INSERT INTO public.results VALUES (7, 4, 2, 'CAP', 'FXD', 'found', 'The shortest chain has 4 steps.', 'CAP	CAR	FAR	FXR	FXD', true);
INSERT INTO public.results VALUES (8, 1, 1, 'CAP', 'FXD', 'found', 'The shortest chain has 4 steps.', 'CAP	CAR	FAR	FXR	FXD', true);
INSERT INTO public.results VALUES (9, 1, 1, 'SAV', 'LON', 'found', 'The shortest chain has 3 steps.', 'SAV	SAN	SON	LON', true);
INSERT INTO public.results VALUES (9, 2, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true);
INSERT INTO public.results VALUES (10, 1, 1, 'SAV', 'LON', 'found', 'The shortest chain has 3 steps.', 'SAV	SAN	SON	LON', true);
INSERT INTO public.results VALUES (10, 2, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true);


--
-- Data for Name: reviews; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reviews VALUES (1, 1, 'Bob', false, 'approve', 'Read every row', 'CHG-1', '09dedf1c29dde3ebaae30a18960e008b10a84725d09a69975bdfa3681fa6c450', '2026-12-25 19:45:57.445544+00');
INSERT INTO public.reviews VALUES (2, 2, 'Bob', false, 'reject', 'It splits SAV', NULL, '49e0a0f785b0b0b506fa605a1ab9496dcbd7b7cc9a8826f16571abc79c867f53', '2026-12-25 19:45:57.507982+00');
INSERT INTO public.reviews VALUES (3, 4, 'Bob', false, 'approve', 'The first try', NULL, 'a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1', '2026-12-25 19:45:57.61848+00');
INSERT INTO public.reviews VALUES (4, 5, 'Bob', false, 'approve', 'Replanned', NULL, 'a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1', '2026-12-25 19:45:57.707129+00');
INSERT INTO public.reviews VALUES (5, 7, 'Bob', false, 'approve', 'Read every row', NULL, '757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a', '2026-12-25 19:45:57.782795+00');
INSERT INTO public.reviews VALUES (6, 8, 'Bob', false, 'approve', 'Read the row', NULL, '318f48905cca41d766ba5838a4365404cb1275b6c50ba008cf0924dfa51ff96c', '2026-12-25 19:45:58.299355+00');


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES (1, 'cy', 'auditor', '56c0486bbcfec3393d140473fcd152948202474827a487412d69a8f492372a7b', '2026-12-25 19:45:58.404822+00', NULL, NULL);


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: catalogue_versions_pk_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.catalogue_versions_pk_seq', 2, true);


--
-- Name: chunks_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.chunks_id_seq', 21, true);


--
-- Name: jobs_pk_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.jobs_pk_seq', 10, true);


--
-- Name: reviews_pk_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reviews_pk_seq', 6, true);


--
-- Name: tokens_pk_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tokens_pk_seq', 1, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: audit_entries pk_audit_entries; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT pk_audit_entries PRIMARY KEY (index);


--
-- Name: audit_head pk_audit_head; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_head
    ADD CONSTRAINT pk_audit_head PRIMARY KEY (pk);


--
-- Name: bridges pk_bridges; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bridges
    ADD CONSTRAINT pk_bridges PRIMARY KEY (job_pk);


--
-- Name: catalogue_parts pk_catalogue_parts; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.catalogue_parts
    ADD CONSTRAINT pk_catalogue_parts PRIMARY KEY (version_pk, number);


--
-- Name: catalogue_versions pk_catalogue_versions; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.catalogue_versions
    ADD CONSTRAINT pk_catalogue_versions PRIMARY KEY (pk);


--
-- Name: chunks pk_chunks; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT pk_chunks PRIMARY KEY (id);


--
-- Name: counters pk_counters; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.counters
    ADD CONSTRAINT pk_counters PRIMARY KEY (name);


--
-- Name: inputs pk_inputs; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inputs
    ADD CONSTRAINT pk_inputs PRIMARY KEY (job_pk, chunk);


--
-- Name: jobs pk_jobs; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (pk);


--
-- Name: plan_codes pk_plan_codes; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plan_codes
    ADD CONSTRAINT pk_plan_codes PRIMARY KEY (job_pk, shard);


--
-- Name: results pk_results; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT pk_results PRIMARY KEY (job_pk, "row");


--
-- Name: reviews pk_reviews; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT pk_reviews PRIMARY KEY (pk);


--
-- Name: sessions pk_sessions; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT pk_sessions PRIMARY KEY (digest);


--
-- Name: tokens pk_tokens; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (pk);


--
-- Name: workers pk_workers; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT pk_workers PRIMARY KEY (name);


--
-- Name: catalogue_versions uq_catalogue_versions_name_version; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.catalogue_versions
    ADD CONSTRAINT uq_catalogue_versions_name_version UNIQUE (name, version);


--
-- Name: chunks uq_chunks_job_pk_number; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT uq_chunks_job_pk_number UNIQUE (job_pk, number);


--
-- Name: jobs uq_jobs_id; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT uq_jobs_id UNIQUE (id);


--
-- Name: jobs uq_jobs_submitted_by_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT uq_jobs_submitted_by_key UNIQUE (submitted_by, key);


--
-- Name: tokens uq_tokens_digest; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_digest UNIQUE (digest);


--
-- Name: ix_audit_entries_action_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_audit_entries_action_index ON public.audit_entries USING btree (action, index);


--
-- Name: ix_audit_entries_actor_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_audit_entries_actor_index ON public.audit_entries USING btree (actor, index);


--
-- Name: ix_audit_entries_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_audit_entries_at ON public.audit_entries USING btree (at);


--
-- Name: ix_audit_entries_job_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_audit_entries_job_index ON public.audit_entries USING btree (job, index);


--
-- Name: ix_chunks_state_job_pk_number; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_chunks_state_job_pk_number ON public.chunks USING btree (state, job_pk, number);


--
-- Name: ix_jobs_replaces; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_replaces ON public.jobs USING btree (replaces);


--
-- Name: ix_jobs_state_review_pk; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_state_review_pk ON public.jobs USING btree (state, review, pk);


--
-- Name: ix_jobs_version_pk; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_version_pk ON public.jobs USING btree (version_pk);


--
-- Name: ix_plan_codes_shard; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plan_codes_shard ON public.plan_codes USING btree (shard);


--
-- Name: ix_results_job_pk_outcome_row; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_results_job_pk_outcome_row ON public.results USING btree (job_pk, outcome, "row");


--
-- Name: ix_reviews_job_pk; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_reviews_job_pk ON public.reviews USING btree (job_pk);


--
-- Name: ix_reviews_plan_digest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_reviews_plan_digest ON public.reviews USING btree (plan_digest);


--
-- Name: ix_tokens_name; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_tokens_name ON public.tokens USING btree (name) WHERE (revoked_at IS NULL);


--
-- Name: audit_entries audit_entries_no_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER audit_entries_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: bridges bridges_no_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER bridges_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.bridges FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: catalogue_parts catalogue_parts_no_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER catalogue_parts_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.catalogue_parts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: catalogue_versions catalogue_versions_no_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER catalogue_versions_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.catalogue_versions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: inputs inputs_no_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER inputs_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.inputs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: plan_codes plan_codes_no_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER plan_codes_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.plan_codes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: results results_no_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER results_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.results FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: reviews reviews_no_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER reviews_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.reviews FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: bridges fk_bridges_job_pk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bridges
    ADD CONSTRAINT fk_bridges_job_pk FOREIGN KEY (job_pk) REFERENCES public.jobs(pk);


--
-- Name: catalogue_parts fk_catalogue_parts_version_pk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.catalogue_parts
    ADD CONSTRAINT fk_catalogue_parts_version_pk FOREIGN KEY (version_pk) REFERENCES public.catalogue_versions(pk);


--
-- Name: chunks fk_chunks_job_pk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT fk_chunks_job_pk FOREIGN KEY (job_pk) REFERENCES public.jobs(pk);


--
-- Name: inputs fk_inputs_job_pk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inputs
    ADD CONSTRAINT fk_inputs_job_pk FOREIGN KEY (job_pk) REFERENCES public.jobs(pk);


--
-- Name: jobs fk_jobs_replaces; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT fk_jobs_replaces FOREIGN KEY (replaces) REFERENCES public.jobs(id);


--
-- Name: jobs fk_jobs_version_pk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT fk_jobs_version_pk FOREIGN KEY (version_pk) REFERENCES public.catalogue_versions(pk);


--
-- Name: plan_codes fk_plan_codes_job_pk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plan_codes
    ADD CONSTRAINT fk_plan_codes_job_pk FOREIGN KEY (job_pk) REFERENCES public.jobs(pk);


--
-- Name: results fk_results_job_pk_chunk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT fk_results_job_pk_chunk FOREIGN KEY (job_pk, chunk) REFERENCES public.chunks(job_pk, number);


--
-- Name: reviews fk_reviews_job_pk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT fk_reviews_job_pk FOREIGN KEY (job_pk) REFERENCES public.jobs(pk);


--
-- Name: sessions fk_sessions_token_pk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT fk_sessions_token_pk FOREIGN KEY (token_pk) REFERENCES public.tokens(pk);


--
-- PostgreSQL database dump complete
--

\unrestrict e5gMDOgA9jp5gmqneMmMoDec73PDiajxAsaVcacJzYOzrgNYGoSBglupfBpNDsl

