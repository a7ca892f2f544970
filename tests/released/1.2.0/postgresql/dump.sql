--
-- PostgreSQL database dump
--

\restrict TcHMUtZsQec7XbVRkXLDleXdIrgIbnz1BFuY3ZrZWNe7Q3wHXpif0NcjtSv300H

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


--
-- Name: refuse_results_of_no_chunk(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_results_of_no_chunk() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
    IF EXISTS (
        SELECT FROM (SELECT DISTINCT job_pk, chunk FROM added) AS named
        WHERE (
            SELECT id FROM chunks WHERE job_pk = named.job_pk AND number = named.chunk
        ) IS NULL
    ) THEN
        RAISE foreign_key_violation USING MESSAGE = 'a result names a chunk that does not exist';
    END IF;
    RETURN NULL;
END $$;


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
-- Name: held_forms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.held_forms (
    digest text NOT NULL COLLATE pg_catalog."C",
    form text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone NOT NULL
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
    withdrawn json,
    follows text COLLATE pg_catalog."C",
    submitter_issuer text COLLATE pg_catalog."C",
    submitter_subject text COLLATE pg_catalog."C",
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
-- Name: leftovers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.leftovers (
    job_pk bigint NOT NULL,
    chunk integer NOT NULL,
    batch integer NOT NULL,
    lines bytea NOT NULL,
    ids bytea NOT NULL
);
ALTER TABLE ONLY public.leftovers ALTER COLUMN lines SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.leftovers ALTER COLUMN ids SET STORAGE EXTERNAL;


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
    issuer text COLLATE pg_catalog."C",
    subject text COLLATE pg_catalog."C",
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
    token_pk bigint,
    expires_at timestamp with time zone NOT NULL,
    unsent text COLLATE pg_catalog."C",
    person text COLLATE pg_catalog."C",
    CONSTRAINT ck_sessions_token_or_provider CHECK (((token_pk IS NULL) <> (person IS NULL)))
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
    other_roles json,
    rotated_at timestamp with time zone,
    last_used_at timestamp with time zone,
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

INSERT INTO public.alembic_version VALUES
	('0010');


--
-- Data for Name: audit_entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit_entries VALUES
	(0, '2027-01-02 05:45:39.141002+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:39.141002Z","authenticated":false,"details":{"catalogue":"products@1","catalogue_digest":"61e9b33190a3cd70c06c86cb2867cfa87c9be18bcaa2d9e27b033d41d5a2e563","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:39.135959Z","imported_by":"ada","lengths":[3],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"61e9b33190a3cd70c06c86cb2867cfa87c9be18bcaa2d9e27b033d41d5a2e563","sheet":null}},"format":1,"index":0,"job":null}', '\xd0e69946b6dbd9896817ae92c1173e72f608ffd7410ec2a9ec919053a0a37b14'),
	(1, '2027-01-02 05:45:39.208851+00', 'ada', 'job.submitted', 'c5f33fa116244bd98e777fa3c7d81550', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:39.208851Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@1","catalogue_digest":"61e9b33190a3cd70c06c86cb2867cfa87c9be18bcaa2d9e27b033d41d5a2e563","follows":null,"input_digest":"9bdd6ff6d1825d04cb57d341b69da79a2ed6d13f8b57a94f8dc79fc7ef78dfd7","key":"first","lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new","product"],"counts":{"invalid_rows":1},"delimiter":",","encoding":"utf-8","format":"csv","header_row":1,"name":"mapping.csv","notes":["Row 1 (''old'', ''new'', ''product'') was read as the header.","Invalid rows: 1 (row 10: the old code is empty)."],"sha256":"28da7bccdb304e262a0fff2b0c0d97b14002357fae6034c8543d983e3c6d84bd","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"18c873001e430c2b142a9af88ccc6d140581429a70dc85c591d421e067590f8e","submitted_at":"2027-01-02T05:45:39.187309Z","submitted_by":"ada","ticket":null,"title":null,"total":9},"format":1,"index":1,"job":"c5f33fa116244bd98e777fa3c7d81550"}', '\x064e18f687937c2c77e092d095133cfa0ab9be2d42c2cc84767ce7cbcc3d0ff1025632b33f0d9184f9a398559c46b3fa32b9b6eac3e9d7c93fd61563c00203c5'),
	(2, '2027-01-02 05:45:39.239171+00', 'worker:example:5547', 'job.started', 'c5f33fa116244bd98e777fa3c7d81550', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:39.239171Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:39.237003Z"},"format":1,"index":2,"job":"c5f33fa116244bd98e777fa3c7d81550"}', '\x86a887c8fcc4f43e4acb39f214d8f3cabfe9f35a8d7e6d2c5c1bc8aaaebeb02a'),
	(3, '2027-01-02 05:45:39.289148+00', 'worker:example:5547', 'chunk.solved', 'c5f33fa116244bd98e777fa3c7d81550', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:39.289148Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":2,"ids_digest":"e9e39a17f81d6d2e1b7ab121843c034b64f6a83283cded3777d3c74235a0cb55","last_row":3,"results_digest":"b597e027686e67efd9400a52a0a96bed44b2f302962231a44e10137d471899fc","solver":1},"format":1,"index":3,"job":"c5f33fa116244bd98e777fa3c7d81550"}', '\x6cfdd692a9f411ce9ea6a7840c397e2bf8ecc7ab88639c25eaaf63b7e2b1e1d90b0da80ec8bde435962cead2e5a08d06ad22ed6eaadc4e297dd732da998d57d76e3654b61b48d1fea2c4523b412fee49891dd7984b118f255305021148c762fa'),
	(4, '2027-01-02 05:45:39.318729+00', 'worker:example:5547', 'chunk.solved', 'c5f33fa116244bd98e777fa3c7d81550', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:39.318729Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":2},"first_row":4,"ids_digest":"709f4e23708719ad13ef3438a54926fb965efb674fca18cdf4295e14ddf80bb0","last_row":5,"results_digest":"5455731f07fcf9dec97e892dc13c650375af979f2b35bdd604ad482a4f786a32","solver":1},"format":1,"index":4,"job":"c5f33fa116244bd98e777fa3c7d81550"}', '\x604c6af9cf36e1037f4a6a0ea04572c4459b7543bab07cc335e3d7c23fb2faac'),
	(5, '2027-01-02 05:45:39.34623+00', 'worker:example:5547', 'chunk.solved', 'c5f33fa116244bd98e777fa3c7d81550', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:39.346230Z","authenticated":false,"details":{"attempt":1,"chunk":3,"counts":{"blocked":1,"no_chain":1},"first_row":6,"ids_digest":"f525304eab21c9e31ef7f3fadaf3ec9c82528adb3a6ea6c8e92d5ca409a6ddb1","last_row":7,"results_digest":"bf2efd9b30b07a01e2789446ac19751de107f7891414d021a9453d0841ab9ad1","solver":1},"format":1,"index":5,"job":"c5f33fa116244bd98e777fa3c7d81550"}', '\xb2659a0805d91b5885b59935dc7cdda96f3fdd4194faab2fda081f2e34a1c5cf88002bc3878b9c38edd76d7a4613687bf2d5919559ac6a9d1745c506d6f43b40'),
	(6, '2027-01-02 05:45:39.365706+00', 'worker:example:5547', 'chunk.solved', 'c5f33fa116244bd98e777fa3c7d81550', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:39.365706Z","authenticated":false,"details":{"attempt":1,"chunk":4,"counts":{"length_mismatch":1,"unknown_new":1},"first_row":8,"ids_digest":"04c737f4e809fca02985b854b98621f3218e41bc0a670d187dd99b7cdbece086","last_row":9,"results_digest":"53ee762b9b86e93e6c72aeddbadd2859f5e4b287ce4cb54ae290da5614149f99","solver":1},"format":1,"index":6,"job":"c5f33fa116244bd98e777fa3c7d81550"}', '\xe69acfa7343a7113ed9299421670ce63e5d0317019365b5bf9ad87ec0294401b'),
	(7, '2027-01-02 05:45:39.414827+00', 'worker:example:5547', 'chunk.solved', 'c5f33fa116244bd98e777fa3c7d81550', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:39.414827Z","authenticated":false,"details":{"attempt":1,"chunk":5,"counts":{"invalid":1},"first_row":10,"last_row":10,"results_digest":"be0ebf791d275945780fd958ded4ed68262d56890cee4af33c9f09e4d65b00bb","solver":1},"format":1,"index":7,"job":"c5f33fa116244bd98e777fa3c7d81550"}', '\x39b94af7b29f80a9ccd12c92293ca6595d5e5c49b0ef4615bf3916f4ea211cbd489047e97a1470f059ef9bfeadb97e16a6ea89c74a77dcd70e56c3e23a8c997557ce21e816844cb1f64fd36121c5866ef0ac4fe93e1c6fd8971ae057eb36abead743198efd7a40ad4d73de9c811737329003ef4e447a4746311f9e0b40d436b6'),
	(8, '2027-01-02 05:45:39.414827+00', 'worker:example:5547', 'job.succeeded', 'c5f33fa116244bd98e777fa3c7d81550', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:39.414827Z","authenticated":false,"details":{"codes_digest":"8bcee47c52c2de0ebb2e224505975577af6fae997befcba759b0978494abd84b","finished_at":"2027-01-02T05:45:39.400226Z","plan_digest":"09dedf1c29dde3ebaae30a18960e008b10a84725d09a69975bdfa3681fa6c450","results_digest":"877c5092c236be268e203e568d776aaa3845251c5562af800c7f6bd5142602ed","summary":{"collisions":4,"findings":[{"blocking":true,"count":5,"kind":"exceptions","message":"5 rows have no chain: 1 invalid, 1 length_mismatch, 1 unknown_new, 1 no_chain, 1 blocked.","rows":[6,7,8,9,10]},{"blocking":true,"count":1,"kind":"splits","message":"1 old code is sent to several new ones: SAV. The plan does not say which account goes where.","rows":[2,8]},{"blocking":false,"count":5,"kind":"crossings","message":"Chains pass through 5 registered codes, which may hold accounts of their own: LON, PAN, SAL and 2 more. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[2,3,4,5]}],"steps":{"2":1,"3":3},"top_collisions":[{"chains":2,"code":"SAN","end_of_row":4,"rows":[2,3],"shared":true},{"chains":2,"code":"SON","end_of_row":null,"rows":[2,4],"shared":true},{"chains":1,"code":"LON","end_of_row":2,"rows":[4],"shared":false},{"chains":1,"code":"SAL","end_of_row":3,"rows":[5],"shared":false}]}},"format":1,"index":8,"job":"c5f33fa116244bd98e777fa3c7d81550"}', '\xefaab687e0f6e0ca0cec3ac27e9e7470438b8f728b975688b7fb2b95905791ff'),
	(9, '2027-01-02 05:45:39.44208+00', 'ada', 'bridge.requested', 'c5f33fa116244bd98e777fa3c7d81550', '{"action":"bridge.requested","actor":"ada","at":"2027-01-02T05:45:39.442080Z","authenticated":false,"details":{},"format":1,"index":9,"job":"c5f33fa116244bd98e777fa3c7d81550"}', '\x54019c9c4065af3732336d19edc213031f7daaa4e4b141820afc436912d0c0241b46e77ce70cb7b0a89236f40e26114ae59794e82d93a47662dc33a13a754b59'),
	(10, '2027-01-02 05:45:39.483483+00', 'worker:example:5547', 'bridge.proposed', 'c5f33fa116244bd98e777fa3c7d81550', '{"action":"bridge.proposed","actor":"worker:example:5547","at":"2027-01-02T05:45:39.483483Z","authenticated":false,"details":{"bridge_digest":"661faa9fb0ba7d74f08ad8d45f61ad3115f5693ec81c0fc3e32089a08a9b3302","codes":2,"rows":2,"solver":1},"format":1,"index":10,"job":"c5f33fa116244bd98e777fa3c7d81550"}', '\x1eb28849d937d87b4c4f16e7002a384a5f9dd62c417945583938a992b509a59a'),
	(11, '2027-01-02 05:45:39.516041+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:39.516041Z","authenticated":false,"details":{"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","codes":20,"extends":"products@1","imported_at":"2027-01-02T05:45:39.508609Z","imported_by":"ada","lengths":[3],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"fe04ca93af37224bd8f3511c8bb59e7c5cf33eae68a1d256be3e5bcd049aad3a","sheet":null}},"format":1,"index":11,"job":null}', '\x57c71a2f9a9b2cc30e24afc7c85f5c0ed10b166ce655715be2a89bef591742f8bb8a06fe0f975fb6cb2e52c69aa6265dfec7eafee448158a4d10ea79b09dca6d108ce294dec9f3e8c81a7a451327889ab15186ce0bd3335b7fa0e5837730c4b5'),
	(13, '2027-01-02 05:45:39.793736+00', 'ada', 'job.submitted', '29af3911a1a845369b25139b4d83d2b4', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:39.793736Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","follows":"c5f33fa116244bd98e777fa3c7d81550","input_digest":"f3cd7851cfbf824fab38f1a323c89537a06f6992a5d657a1e803a09e5443e1b3","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new","product"],"counts":{"invalid_rows":1,"planned_rows":4},"delimiter":",","encoding":"utf-8","format":"csv","header_row":1,"name":"mapping.csv","notes":["Row 1 (''old'', ''new'', ''product'') was read as the header.","Invalid rows: 1 (row 10: the old code is empty).","4 rows have a chain in job c5f33fa116244bd98e777fa3c7d81550 already."],"sha256":"28da7bccdb304e262a0fff2b0c0d97b14002357fae6034c8543d983e3c6d84bd","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"18c873001e430c2b142a9af88ccc6d140581429a70dc85c591d421e067590f8e","submitted_at":"2027-01-02T05:45:39.777658Z","submitted_by":"ada","ticket":null,"title":null,"total":5},"format":1,"index":13,"job":"29af3911a1a845369b25139b4d83d2b4"}', '\x8a1e111972f5a5a23119447b1a81479189a7428970bef52bfba4529dd50a0cab585aef092f6254d5c67550415d07fa8fdaf36a1bd649d63507e5b668254eb216'),
	(14, '2027-01-02 05:45:39.801696+00', 'worker:example:5547', 'job.started', '29af3911a1a845369b25139b4d83d2b4', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:39.801696Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:39.799179Z"},"format":1,"index":14,"job":"29af3911a1a845369b25139b4d83d2b4"}', '\x08aa5bea1e03294f2b9e15076e040c90ac12a5572e7d3fc22e49b4ed7f4c85a3'),
	(15, '2027-01-02 05:45:39.830223+00', 'worker:example:5547', 'chunk.solved', '29af3911a1a845369b25139b4d83d2b4', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:39.830223Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"length_mismatch":1,"unknown_new":1},"first_row":8,"ids_digest":"4be1a00e0acf7e67fe2ff05947c693cee1bc5e13e2943986569eca731fe468a8","last_row":9,"results_digest":"53ee762b9b86e93e6c72aeddbadd2859f5e4b287ce4cb54ae290da5614149f99","solver":1},"format":1,"index":15,"job":"29af3911a1a845369b25139b4d83d2b4"}', '\xba341c8197c1adf42afd87646e759e918dac57e991de9f3707cf6d195e5adf906e8ba47484a081433915e9a032f24eea0ce726d7f997d8e47c1a70828b689f2717e6290d77708cc655984b7dc202a8038ae08b4775026e5a5c51c9a9957cbf939d1b47f6afc58df0e6557fb042cd50832be2720c38dab342194c37f5efd3799c245ca3feadb02cf5607d61026284444fd3933cfe37b93c800da9667a76ed0a37'),
	(16, '2027-01-02 05:45:39.866968+00', 'worker:example:5547', 'chunk.solved', '29af3911a1a845369b25139b4d83d2b4', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:39.866968Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":6,"ids_digest":"1c316266f9b8f324cde0150955e82702f460bf69b410f21ea4ed2f25c7ce7b6c","last_row":7,"results_digest":"3f85e82f6b6f3edb90235ff92dfd748f07a275275d991681f0c1582b5f0e5df4","solver":1},"format":1,"index":16,"job":"29af3911a1a845369b25139b4d83d2b4"}', '\x4bd1a06ede19b16b4f3534ff6b2c7cc74111d35d214ba24e371308dd6474cd9c'),
	(17, '2027-01-02 05:45:39.897007+00', 'worker:example:5547', 'chunk.solved', '29af3911a1a845369b25139b4d83d2b4', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:39.897007Z","authenticated":false,"details":{"attempt":1,"chunk":3,"counts":{"invalid":1},"first_row":10,"last_row":10,"results_digest":"be0ebf791d275945780fd958ded4ed68262d56890cee4af33c9f09e4d65b00bb","solver":1},"format":1,"index":17,"job":"29af3911a1a845369b25139b4d83d2b4"}', '\xa37fe85e3b89bcbdeb33cd68cc7b51bb867cd703694f94344eda04949363b5ac9aed385bfea976c8192256cf51b5388380ad7174e8a93a09e91420701822c167'),
	(18, '2027-01-02 05:45:39.897007+00', 'worker:example:5547', 'job.succeeded', '29af3911a1a845369b25139b4d83d2b4', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:39.897007Z","authenticated":false,"details":{"codes_digest":"b8bb5c4650614bf4419aa1c668418852e8097b6ff964df5902f95268ca9a5006","finished_at":"2027-01-02T05:45:39.894576Z","plan_digest":"28c5908ccdb828f06af0dfaa62bafb5f34f894af63757dac7d230ba4b144b750","results_digest":"0c6130c9665287094dd46bfbef319a778242c8f69098864db8d5dd385fd0df7f","summary":{"collisions":0,"findings":[{"blocking":true,"count":3,"kind":"exceptions","message":"3 rows have no chain: 1 invalid, 1 length_mismatch, 1 unknown_new.","rows":[8,9,10]},{"blocking":false,"count":4,"kind":"crossings","message":"Chains pass through 4 registered codes, which may hold accounts of their own: BRD, CAR, FAR and 1 more. Of these, 4 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[6,7]}],"steps":{"2":1,"4":1},"top_collisions":[]}},"format":1,"index":18,"job":"29af3911a1a845369b25139b4d83d2b4"}', '\x4754ba4606b8af2db965a2b7f3e3f176885838742178fdc0c69a4692f3bde810'),
	(19, '2027-01-02 05:45:39.933849+00', 'ada', 'job.submitted', 'c8f7839c2d3843768f869e3782784df3', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:39.933849Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","follows":null,"input_digest":"1152cd35af7b8a969a5ab528aa8170f6d4721a9ae749d144dd46359d57102017","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"d1656db0ebd06bc40af2345e50ff9c1a8a4241024f10cdb26578933636ac4e0f","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:39.924048Z","submitted_by":"ada","ticket":null,"title":null,"total":2},"format":1,"index":19,"job":"c8f7839c2d3843768f869e3782784df3"}', '\xe0e12ff3f67941a236db026f0652255dac62dec8a3dfa1be5109932f548effbd2f474df9842dad6dbf1daac3ab75cdebb86f6551f953a02376ba8b494cd667bf2a07ac0f1783cd21d8fb6cf3deba70766a51eb1381059054fb1e588e49693307'),
	(20, '2027-01-02 05:45:39.953385+00', 'worker:example:5547', 'job.started', 'c8f7839c2d3843768f869e3782784df3', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:39.953385Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:39.949333Z"},"format":1,"index":20,"job":"c8f7839c2d3843768f869e3782784df3"}', '\xcd620f12af8f65089307d49bf141f6696e07f9a9b332fe40e8ea92be586538a5'),
	(21, '2027-01-02 05:45:39.968676+00', 'worker:example:5547', 'chunk.solved', 'c8f7839c2d3843768f869e3782784df3', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:39.968676Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"last_row":2,"results_digest":"e88caa151ed20ae12882c4ad1d5e3778624001879d5143306373b31adddae25d","solver":1},"format":1,"index":21,"job":"c8f7839c2d3843768f869e3782784df3"}', '\x10367dffe4c462e0d887265cb0448a16dca5c5120c7837e9cbc883812057373574f43823f8db26198c0b5d29ace3fc3b661548acc98d09ff21d7fa07d95d2ccd'),
	(162, '2027-01-02 05:45:48.584604+00', 'worker:example:5547', 'chunk.solved', '06999149facf4e49ba4fb79ef30511c3', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:48.584604Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"e31a52d9e697f13d2fb3a7e6c518b82206ef3ab6a1256ff578e9776239835a42","last_row":2,"results_digest":"de60ea8f026af3b62350c8ca8baca570483a6f4405717952b6288dedebf9df37","solver":1},"format":1,"index":162,"job":"06999149facf4e49ba4fb79ef30511c3"}', '\x23d85041c0cd89f0b1a84205ef898b0f9237a606aa3486a122dfc727b976cbe3'),
	(12, '2027-01-02 05:45:39.711004+00', 'Bob', 'review.recorded', 'c5f33fa116244bd98e777fa3c7d81550', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:39.711004Z","authenticated":false,"details":{"at":"2027-01-02T05:45:39.704509Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":true,"count":5,"kind":"exceptions","message":"5 rows have no chain: 1 invalid, 1 length_mismatch, 1 unknown_new, 1 no_chain, 1 blocked.","rows":[6,7,8,9,10]},{"blocking":true,"count":1,"kind":"splits","message":"1 old code is sent to several new ones: SAV. The plan does not say which account goes where.","rows":[2,8]},{"blocking":false,"count":1,"kind":"unregistered_old","message":"1 row starts from 1 code that products@1 lacks: SAX. Check that each is a retired code, and not a typing error.","rows":[5]},{"blocking":false,"count":5,"kind":"crossings","message":"Chains pass through 5 registered codes, which may hold accounts of their own: LON, PAN, SAL and 2 more. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[2,3,4,5]}],"plan_digest":"09dedf1c29dde3ebaae30a18960e008b10a84725d09a69975bdfa3681fa6c450","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":"CHG-1"},"format":1,"index":12,"job":"c5f33fa116244bd98e777fa3c7d81550"}', '\x5860c4ab9b417fe846257dd132333c74f5d0e43ed290ecd4eb5aebc4c571548e'),
	(23, '2027-01-02 05:45:40.125736+00', 'Bob', 'review.recorded', 'c8f7839c2d3843768f869e3782784df3', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:40.125736Z","authenticated":false,"details":{"at":"2027-01-02T05:45:40.123342Z","authenticated":false,"decision":"reject","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":true,"count":1,"kind":"splits","message":"1 old code is sent to several new ones: SAV. The plan does not say which account goes where.","rows":[1,2]},{"blocking":false,"count":1,"kind":"conflicts","message":"1 old code is sent elsewhere by 1 approved plan not yet applied (c5f33fa116244bd98e777fa3c7d81550): SAV. Decide which plan is right, and reject the other.","rows":[1,2]},{"blocking":false,"count":3,"kind":"overlaps","message":"Chains share 3 codes with those of 1 approved plan not yet applied (c5f33fa116244bd98e777fa3c7d81550): SAV, SAL, SAN. Apply one plan at a time, and mind their order, as one could move the accounts of another.","rows":[1,2]}],"plan_digest":"49e0a0f785b0b0b506fa605a1ab9496dcbd7b7cc9a8826f16571abc79c867f53","reason":"It splits SAV","required":1,"review":"rejected","reviewer":"Bob","ticket":null},"format":1,"index":23,"job":"c8f7839c2d3843768f869e3782784df3"}', '\xd5572a82b1f92bb81220ecfdb86dedf040092aff30d2690c33a13dbbb4b5c1cddba77c43bde105353a937d5119cad59f9100b3f740b453030efde92e2fc126d658bc56d15f7bb5eb6e89a75c02511ab10e97b17e01603c64d394e92e2d28651ec8f44fdb21c66cd21d7772395b9a0d792ddf19a5d0168aa820a5b6d398f755e7'),
	(34, '2027-01-02 05:45:40.344576+00', 'Bob', 'review.recorded', '9e1788850f4f41b4a18488757df79e4e', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:40.344576Z","authenticated":false,"details":{"at":"2027-01-02T05:45:40.340186Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":4,"kind":"overlaps","message":"Chains share 4 codes with those of 1 approved plan not yet applied (c5f33fa116244bd98e777fa3c7d81550): SAL, SAN, PAN and 1 more. Apply one plan at a time, and mind their order, as one could move the accounts of another.","rows":[1]},{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1]}],"plan_digest":"a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1","reason":"The first try","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":34,"job":"9e1788850f4f41b4a18488757df79e4e"}', '\xd785ec5234cc336bc74b6edcd7e54c92173f6e3930bae916522f0a050c795448'),
	(43, '2027-01-02 05:45:40.578946+00', 'Bob', 'review.recorded', '9ac79d3af1fc4e80b86ed15f8d3767de', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:40.578946Z","authenticated":false,"details":{"at":"2027-01-02T05:45:40.571195Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval. Once approved, it supersedes the approved plan 9e1788850f4f41b4a18488757df79e4e.","rows":[]},{"blocking":false,"count":1,"kind":"replanned","message":"These rows have been replanned, and 1 newer plan awaits sign-off. Look at the job''s replans, and check which plan is meant.","rows":[]},{"blocking":false,"count":4,"kind":"overlaps","message":"Chains share 4 codes with those of 1 approved plan not yet applied (c5f33fa116244bd98e777fa3c7d81550): SAL, SAN, PAN and 1 more. Apply one plan at a time, and mind their order, as one could move the accounts of another.","rows":[1]},{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1]}],"plan_digest":"a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1","reason":"Replanned","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":43,"job":"9ac79d3af1fc4e80b86ed15f8d3767de"}', '\x669c01487601c62c1724d8c96167f4d83e2567098a9fea88ac5fd954ed65f07d18c0c8528e908784f600b66af32e7f1ec46773c027c678d1ef5b91f422f240e438f5f0a041ad2ac1ca4434a22e9578b46fd0d50768eb303a0e97323f3485eb02'),
	(44, '2027-01-02 05:45:40.578946+00', 'Bob', 'job.superseded', '9e1788850f4f41b4a18488757df79e4e', '{"action":"job.superseded","actor":"Bob","at":"2027-01-02T05:45:40.578946Z","authenticated":false,"details":{"by":"9ac79d3af1fc4e80b86ed15f8d3767de","review":"superseded"},"format":1,"index":44,"job":"9e1788850f4f41b4a18488757df79e4e"}', '\x26afec68073106d0ce60214c318e6c9d9625b434ae3fd47f0e3342c56cab819f'),
	(45, '2027-01-02 05:45:40.578946+00', 'Bob', 'job.superseded', 'be47b9566c2a488f81a629e6167688ef', '{"action":"job.superseded","actor":"Bob","at":"2027-01-02T05:45:40.578946Z","authenticated":false,"details":{"by":"9ac79d3af1fc4e80b86ed15f8d3767de","review":"superseded"},"format":1,"index":45,"job":"be47b9566c2a488f81a629e6167688ef"}', '\x6ec76aa459f6638e4d3ef073982e11acb1d1ebe459b820a7d125663c1b52c676ae698af446696b5f59c9222a40fa1fb1172154905d042208db233aa2465db088'),
	(50, '2027-01-02 05:45:40.77216+00', 'Bob', 'review.recorded', 'ddf0860ae32e460dad62cf4c91c248bb', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:40.772160Z","authenticated":false,"details":{"at":"2027-01-02T05:45:40.767397Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":1,"kind":"conflicts","message":"1 old code is sent elsewhere by 1 approved plan not yet applied (c5f33fa116244bd98e777fa3c7d81550): BND. Decide which plan is right, and reject the other.","rows":[1]}],"plan_digest":"9a9843a0d15303dfc9a13c8ba03f64b5d7eedc21cc19f5c9d19165d85d7e8c0e","reason":"Read the row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":50,"job":"ddf0860ae32e460dad62cf4c91c248bb"}', '\x55ec839a3aebb360b23de748cd65bc23fcbf242a5493ba7cb0c595d2a6abaec3'),
	(163, '2027-01-02 05:45:48.604041+00', 'worker:example:5547', 'chunk.solved', '06999149facf4e49ba4fb79ef30511c3', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:48.604041Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":3,"last_row":3,"results_digest":"a876682036cda1cf4960b16d7692e060e1c06f8d1a2c621dec349db173ab5d14","solver":1},"format":1,"index":163,"job":"06999149facf4e49ba4fb79ef30511c3"}', '\x2a99621e9973221afc6cc42099d26cb48e038aeb5762885c90c9af04f864d543a433b212891c8e2064a15a1de33ea36d6d701849e08a6308d0c8dc055a4e4160e541ed61c0ce9648abc6564fec9c32f2e2960444746a7ffb72a1a168b213ad16'),
	(22, '2027-01-02 05:45:39.968676+00', 'worker:example:5547', 'job.succeeded', 'c8f7839c2d3843768f869e3782784df3', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:39.968676Z","authenticated":false,"details":{"codes_digest":"a74203216b49c58c8394acab7dc39ca77ae8bc96cddab8b0ca21111d931f190a","finished_at":"2027-01-02T05:45:39.963647Z","plan_digest":"49e0a0f785b0b0b506fa605a1ab9496dcbd7b7cc9a8826f16571abc79c867f53","results_digest":"e88caa151ed20ae12882c4ad1d5e3778624001879d5143306373b31adddae25d","summary":{"collisions":0,"findings":[{"blocking":true,"count":1,"kind":"splits","message":"1 old code is sent to several new ones: SAV. The plan does not say which account goes where.","rows":[1,2]}],"steps":{"1":2},"top_collisions":[]}},"format":1,"index":22,"job":"c8f7839c2d3843768f869e3782784df3"}', '\xaa0695c02937a7e1ff0bb94b463bc9311bc00ae166330ae1f0ad930a583a232e'),
	(24, '2027-01-02 05:45:40.170098+00', 'ada', 'job.submitted', '676eabb24f924d1db01b14268e9af3c0', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:40.170098Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","follows":null,"input_digest":"cad5a5a354e492fde9b138c1ac8b3535b339d0af08bbb85086a47e82349d43a1","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"b7b1e4a9fc12ef36c81ca83d8d2fb7680cd12f4c8f05c1ef715f3dd846e01db6","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"3fd4ba314417f521576a9d778295be307de8c93e89a1eff7160c386d04f37c3b","submitted_at":"2027-01-02T05:45:40.166752Z","submitted_by":"ada","ticket":null,"title":null,"total":1},"format":1,"index":24,"job":"676eabb24f924d1db01b14268e9af3c0"}', '\x645c9dedc2130a166c57c90c617c321844ce6afef269ae791a215bc1820cd4de'),
	(25, '2027-01-02 05:45:40.179313+00', 'worker:example:5547', 'job.started', '676eabb24f924d1db01b14268e9af3c0', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:40.179313Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:40.177849Z"},"format":1,"index":25,"job":"676eabb24f924d1db01b14268e9af3c0"}', '\x27783b02dcfae8afa9c27885b0657f0578a9926beec3eae0d3c8125c04f30c11809ff760627b858293b0ac24df3612a58c2bbfa519732b5fe1db3552e3e57ad3'),
	(26, '2027-01-02 05:45:40.189513+00', 'worker:example:5547', 'chunk.solved', '676eabb24f924d1db01b14268e9af3c0', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:40.189513Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"blocked":1},"first_row":1,"last_row":1,"results_digest":"91d3e9f075aeb675cdf7707612c0fac7f141554eb7ea759ea48320c40cb92c6f","solver":1},"format":1,"index":26,"job":"676eabb24f924d1db01b14268e9af3c0"}', '\x6fe9f0446963690d4aa55bfffb18f5881b16edffcc7df683d2cfc92c60442c16'),
	(27, '2027-01-02 05:45:40.189513+00', 'worker:example:5547', 'job.succeeded', '676eabb24f924d1db01b14268e9af3c0', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:40.189513Z","authenticated":false,"details":{"codes_digest":"d0fc5ffd5a828774908819fe5698528e73951d2d526852a010e4a1ae858d8ce3","finished_at":"2027-01-02T05:45:40.188671Z","plan_digest":"16cb714a23254c672e99693b6c6edc904c6b61b32286a4bb88b0542ae84f051b","results_digest":"91d3e9f075aeb675cdf7707612c0fac7f141554eb7ea759ea48320c40cb92c6f","summary":{"collisions":0,"findings":[{"blocking":true,"count":1,"kind":"exceptions","message":"1 row has no chain: 1 blocked.","rows":[1]}],"steps":{},"top_collisions":[]}},"format":1,"index":27,"job":"676eabb24f924d1db01b14268e9af3c0"}', '\x320d66b41b60073b8348189de0d48cbaf7a2f2beb2b248f8db6ef5622b89a3b5eb2c0fcfa7f2a71707535d79e2744bfca584d0a8ab7705a09b91cb4bc240168ef484da4effeebf3c0176ea71063b138c9b80146c57f49c8731ae76b162faf6ec'),
	(28, '2027-01-02 05:45:40.21519+00', 'ada', 'bridge.requested', '676eabb24f924d1db01b14268e9af3c0', '{"action":"bridge.requested","actor":"ada","at":"2027-01-02T05:45:40.215190Z","authenticated":false,"details":{},"format":1,"index":28,"job":"676eabb24f924d1db01b14268e9af3c0"}', '\xe57b4c4877cf96882323f6bb71ae13610af44dc640bc6b6ad93751cadf317d8b'),
	(29, '2027-01-02 05:45:40.254415+00', 'worker:example:5547', 'bridge.proposed', '676eabb24f924d1db01b14268e9af3c0', '{"action":"bridge.proposed","actor":"worker:example:5547","at":"2027-01-02T05:45:40.254415Z","authenticated":false,"details":{"bridge_digest":"1567264302715117346ff594f778efa7ac57171bd868c415d6bf7b33ecf5db46","codes":1,"rows":1,"solver":1},"format":1,"index":29,"job":"676eabb24f924d1db01b14268e9af3c0"}', '\x02d868532c07b95c585dce0e1290abfd51918db9a5cd58025288fdc2a2884d87e245ea35d2730d197dfcc2acaf059a31d65718e4a9c494c869928135e571879f'),
	(30, '2027-01-02 05:45:40.264109+00', 'ada', 'job.submitted', '9e1788850f4f41b4a18488757df79e4e', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:40.264109Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","follows":null,"input_digest":"7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:40.262281Z","submitted_by":"ada","ticket":null,"title":null,"total":1},"format":1,"index":30,"job":"9e1788850f4f41b4a18488757df79e4e"}', '\x5394253f59ddccbbd7f00beb2791d81cde927a7b70df10f2a0f8304f5f8ad0b1'),
	(31, '2027-01-02 05:45:40.269183+00', 'worker:example:5547', 'job.started', '9e1788850f4f41b4a18488757df79e4e', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:40.269183Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:40.268419Z"},"format":1,"index":31,"job":"9e1788850f4f41b4a18488757df79e4e"}', '\x0206622cdbcd0305e6b93c7b63eb90dd370580d1c2860c98adb4d08c33e474bb8cd9dd52740bdf38026b073e26820e6d683484e073e75c4d20f8ff3b48d3d8190bea1016b475368794996b51143a49ac7010941de2e514bf0fe0e6914b623ba49a1cb0b3b7cd4685306a869c368f295fa14f9e7880644f26982ff580e302bcb1e0822f1f7ac61526b0b69c35f5c3c7809f16a4ef0959ee3ae21238d4d08cecdad93249861d240b0908bf4103d613930cbfa4900692da48b2d570ab4fdb6b32e9'),
	(32, '2027-01-02 05:45:40.275259+00', 'worker:example:5547', 'chunk.solved', '9e1788850f4f41b4a18488757df79e4e', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:40.275259Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":1,"last_row":1,"results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","solver":1},"format":1,"index":32,"job":"9e1788850f4f41b4a18488757df79e4e"}', '\xc590f728a02f2a218a2947e8e59492d4c2d5cd1d52a1c26814f305bd804604ef'),
	(33, '2027-01-02 05:45:40.275259+00', 'worker:example:5547', 'job.succeeded', '9e1788850f4f41b4a18488757df79e4e', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:40.275259Z","authenticated":false,"details":{"codes_digest":"f63fda50e1099d74be593e57b50ae20511da6710e8f4594854fa7a48ba6634e9","finished_at":"2027-01-02T05:45:40.274533Z","plan_digest":"a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1","results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","summary":{"collisions":0,"findings":[{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1]}],"steps":{"3":1},"top_collisions":[]}},"format":1,"index":33,"job":"9e1788850f4f41b4a18488757df79e4e"}', '\x04f72fd41c76e5638bcb9b8d2fb4936709fc423de064ed47bbc8ab9878fa17e529a2d7f7022f1075c5ab67f07e6a9355fe7a64fe61d2c92838d45a489c2211d3'),
	(35, '2027-01-02 05:45:40.377722+00', 'ada', 'job.submitted', '9ac79d3af1fc4e80b86ed15f8d3767de', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:40.377722Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","follows":null,"input_digest":"7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df","sheet":null},"replaces":"9e1788850f4f41b4a18488757df79e4e","rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:40.375550Z","submitted_by":"ada","ticket":null,"title":null,"total":1},"format":1,"index":35,"job":"9ac79d3af1fc4e80b86ed15f8d3767de"}', '\x38163db03996029a1a9b4729f3e7c6bd47bee44d0f8bb423047163576a10eb68eb49c2a9e0b6e08bf2b295b7b8ae38828b0b74c97be9639cfcace14994060d37a786fd3d19463e1c3609b3d9fc72553bb53df871877670696f926ec3b6a304e6'),
	(36, '2027-01-02 05:45:40.390859+00', 'worker:example:5547', 'job.started', '9ac79d3af1fc4e80b86ed15f8d3767de', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:40.390859Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:40.389417Z"},"format":1,"index":36,"job":"9ac79d3af1fc4e80b86ed15f8d3767de"}', '\x4a1f0878d1125b5aa41fb2fb65ca768c4f5424da4a3eea95c23973d6301ec14c'),
	(37, '2027-01-02 05:45:40.402585+00', 'worker:example:5547', 'chunk.solved', '9ac79d3af1fc4e80b86ed15f8d3767de', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:40.402585Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":1,"last_row":1,"results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","solver":1},"format":1,"index":37,"job":"9ac79d3af1fc4e80b86ed15f8d3767de"}', '\xe7948c48f994411df9c5e51809a611cb6b367b1732fe71b090da47ce3452157a2874951fed4c9e165a782c0aaf0692f934de955282d07cfe835d2dc932045c7f'),
	(38, '2027-01-02 05:45:40.402585+00', 'worker:example:5547', 'job.succeeded', '9ac79d3af1fc4e80b86ed15f8d3767de', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:40.402585Z","authenticated":false,"details":{"codes_digest":"f63fda50e1099d74be593e57b50ae20511da6710e8f4594854fa7a48ba6634e9","finished_at":"2027-01-02T05:45:40.401151Z","plan_digest":"a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1","results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","summary":{"collisions":0,"findings":[{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1]}],"steps":{"3":1},"top_collisions":[]}},"format":1,"index":38,"job":"9ac79d3af1fc4e80b86ed15f8d3767de"}', '\xa3422fb40dc915999dd0b33ab2dd7109fe500b5a1aa781b12f279de2e20318b7'),
	(39, '2027-01-02 05:45:40.441426+00', 'ada', 'job.submitted', 'be47b9566c2a488f81a629e6167688ef', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:40.441426Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","follows":null,"input_digest":"7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df","sheet":null},"replaces":"9e1788850f4f41b4a18488757df79e4e","rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:40.438701Z","submitted_by":"ada","ticket":null,"title":null,"total":1},"format":1,"index":39,"job":"be47b9566c2a488f81a629e6167688ef"}', '\x3ce72a2cb6f264e797c1861988151bde67d44309d363e2563424eebd782a39ae8d5540bedd53b74f3eb14d8ad044f522efd5e09a5c5456663dbd10aff0c904cb34ca6b2423f5f487a7e702f821d872a4b790f287f5fb13b1b4933dd90d994885abafd719fdcf7becd49373a387dcb486da2dfff3b1922467a8c16bf1c5add3af'),
	(40, '2027-01-02 05:45:40.455939+00', 'worker:example:5547', 'job.started', 'be47b9566c2a488f81a629e6167688ef', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:40.455939Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:40.454696Z"},"format":1,"index":40,"job":"be47b9566c2a488f81a629e6167688ef"}', '\xe435bafdfbfee88c83a9566c191a7c0bdedc766bc74d7508e97021e6a145302f'),
	(41, '2027-01-02 05:45:40.470077+00', 'worker:example:5547', 'chunk.solved', 'be47b9566c2a488f81a629e6167688ef', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:40.470077Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":1,"last_row":1,"results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","solver":1},"format":1,"index":41,"job":"be47b9566c2a488f81a629e6167688ef"}', '\xc32a67dee7decf80f9f566a120c8d32f21c42606c5bae9ef926cae1068d1b3014ac9766c8c5581d7f2c8c46cec3c22d7e4a03072beadc89d0a4717571bdcdcff'),
	(42, '2027-01-02 05:45:40.470077+00', 'worker:example:5547', 'job.succeeded', 'be47b9566c2a488f81a629e6167688ef', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:40.470077Z","authenticated":false,"details":{"codes_digest":"f63fda50e1099d74be593e57b50ae20511da6710e8f4594854fa7a48ba6634e9","finished_at":"2027-01-02T05:45:40.469247Z","plan_digest":"a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1","results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","summary":{"collisions":0,"findings":[{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1]}],"steps":{"3":1},"top_collisions":[]}},"format":1,"index":42,"job":"be47b9566c2a488f81a629e6167688ef"}', '\x0c50161523ffceca36d23c01a61682cd75e2795ead1f6e67c586980644b63f24'),
	(46, '2027-01-02 05:45:40.628956+00', 'ada', 'job.submitted', 'ddf0860ae32e460dad62cf4c91c248bb', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:40.628956Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","follows":null,"input_digest":"2e512943f9402e72c48f50841956cc782d9cd948060398f126f1022aff47ae68","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"f7590a8f4e611856483d3895623338f8206cd3e4f56d64980f6160955fda2299","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:40.626988Z","submitted_by":"ada","ticket":null,"title":null,"total":1},"format":1,"index":46,"job":"ddf0860ae32e460dad62cf4c91c248bb"}', '\x5a1d628ca2b51dcff1942e9aec3cade1414ef7d82801302b1065fa2eb7df1798'),
	(47, '2027-01-02 05:45:40.644406+00', 'worker:example:5547', 'job.started', 'ddf0860ae32e460dad62cf4c91c248bb', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:40.644406Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:40.643547Z"},"format":1,"index":47,"job":"ddf0860ae32e460dad62cf4c91c248bb"}', '\x90541ad2dcc33fb723ec8cebb51d625e6c78c5c4176d50cf9f84ffe143d07eb9b0ef43f7586a5de4e6151bcb7d675e980ee9a606ca0fc1cd52b93238319ce94c691bafe656b162c5037dc79fd23be3c2e3a3eafb188edcbb4ab712a6d630a0800635837006e377d6c427e681a84ca200521d28415ebd389b3e4bb82616673dea35cc514b79887e9cc04bbff3211cf07b13288bd236290b9062369287cc225480'),
	(48, '2027-01-02 05:45:40.655237+00', 'worker:example:5547', 'chunk.solved', 'ddf0860ae32e460dad62cf4c91c248bb', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:40.655237Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":1,"last_row":1,"results_digest":"9e733447f35c79ee6dc2cfaeb4eec16a5803c28bc50ad19bc109748f0f393c11","solver":1},"format":1,"index":48,"job":"ddf0860ae32e460dad62cf4c91c248bb"}', '\xb85cca4413ecd1f3f0ba5ca4f28c6b06d14b86fff44e838b435b183d471f9eca'),
	(49, '2027-01-02 05:45:40.655237+00', 'worker:example:5547', 'job.succeeded', 'ddf0860ae32e460dad62cf4c91c248bb', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:40.655237Z","authenticated":false,"details":{"codes_digest":"e6dfa37659f1aa1f89caee5d8c2a346431686b712f1759f96ffb4da8f4008f94","finished_at":"2027-01-02T05:45:40.654498Z","plan_digest":"9a9843a0d15303dfc9a13c8ba03f64b5d7eedc21cc19f5c9d19165d85d7e8c0e","results_digest":"9e733447f35c79ee6dc2cfaeb4eec16a5803c28bc50ad19bc109748f0f393c11","summary":{"collisions":0,"findings":[],"steps":{"1":1},"top_collisions":[]}},"format":1,"index":49,"job":"ddf0860ae32e460dad62cf4c91c248bb"}', '\x701be1a7411a1b4e77b5ec670f4351870a2eb3e39c4d79d38da06ab751a0414352640a333e1174428a4541465df9c26e2bea9f9ad9e25ac8ae01c180b3b29496'),
	(51, '2027-01-02 05:45:40.798041+00', 'ada', 'job.withdrawn', 'ddf0860ae32e460dad62cf4c91c248bb', '{"action":"job.withdrawn","actor":"ada","at":"2027-01-02T05:45:40.798041Z","authenticated":false,"details":{"at":"2027-01-02T05:45:40.793097Z","by":"ada","reason":"The bond stays","review":"superseded"},"format":1,"index":51,"job":"ddf0860ae32e460dad62cf4c91c248bb"}', '\x8c84317a081ca93fd65083772820405fdcd5c1878462b961d780660cd8d948b0e32d12a09cc96fabe0dc763a4476440b2525f20152257970be81edce8245a87899260492c357de720ee3ff3c377059777743d83750d25d2aa183c4906af1fd28'),
	(52, '2027-01-02 05:45:40.812004+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:40.812004Z","authenticated":false,"details":{"catalogue":"damaged@1","catalogue_digest":"2999c7c81f9dca694d7dcf455f590632d3c7b0a9b770f9149e9f2d7a0b6df57b","codes":5,"extends":null,"imported_at":"2027-01-02T05:45:40.810939Z","imported_by":"ada","lengths":[3,4],"letter_case":"keep","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":["Some codes, such as ''111'', have fewer than 4 digits, and none starts with 0. If a spreadsheet dropped their leading zeros, --width 4 restores them."],"sha256":"2999c7c81f9dca694d7dcf455f590632d3c7b0a9b770f9149e9f2d7a0b6df57b","sheet":null}},"format":1,"index":52,"job":null}', '\x002b295ec1ab98547b91708340ec9281e83fe85dde77d2aafad9e8df003a9209'),
	(54, '2027-01-02 05:45:40.828769+00', 'ada', 'job.submitted', '5c41a17ca8644527bca731f8deaa75eb', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:40.828769Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"branches@1","catalogue_digest":"a5c825ec4b6cdc23b51ca42f5d772f2d53da5fdddf614ceff29ef32420e98d43","follows":null,"input_digest":"fb0411b269feffeba9c22fe1c4a6b757d21712a0f6f9ec8ba33599c5ffca2156","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new","region"],"counts":{},"delimiter":",","encoding":"utf-8","format":"csv","header_row":1,"name":"branches.csv","notes":["Row 1 (''old'', ''new'', ''region'') was read as the header.","Row 2: ''11'' is not registered, but ''0011'' is. If a spreadsheet dropped leading zeros, --width 4 restores them."],"sha256":"e88a8888f5a6e82e8555b33a6f852427e408b52a737ab834bc055feeaa4773a7","sheet":null},"replaces":null,"rule_notes":["Codes to avoid were padded with zeros: 12 as 0012."],"rules_digest":"145027b2413bf4e8be6b1af4a8209e1e81873442e2fd0a2ee626ca42a5a9f27d","submitted_at":"2027-01-02T05:45:40.827113Z","submitted_by":"ada","ticket":null,"title":null,"total":2},"format":1,"index":54,"job":"5c41a17ca8644527bca731f8deaa75eb"}', '\x7b5728ca98bb70f03c40d0c05ea880661dcd05b547fc48fb97d8105a66a88350'),
	(55, '2027-01-02 05:45:40.834746+00', 'worker:example:5547', 'job.started', '5c41a17ca8644527bca731f8deaa75eb', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:40.834746Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:40.833514Z"},"format":1,"index":55,"job":"5c41a17ca8644527bca731f8deaa75eb"}', '\x1c2a83ea942005be26bba81d804282bc6a9d1edd0a6c06b953467746bcfb7dd25a904a0699329c9e000c2915a3b395ba460b90155d06ea976a4215eae9647850a2a054ae9ec4a9ab684befcc71951e17bb2eec21f3eb7b20fa242b34a752288a9ef2b1de4656ab4e3dafb02a7834c215576f2ea70f89290f12cb6732b6c2ecb3'),
	(56, '2027-01-02 05:45:40.848761+00', 'worker:example:5547', 'chunk.solved', '5c41a17ca8644527bca731f8deaa75eb', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:40.848761Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"length_mismatch":1,"unknown_new":1},"first_row":2,"last_row":3,"results_digest":"1756934b84eaf7d4eff4db50e2e1fb8418f38f308346cf37064d137ae1f60716","solver":1},"format":1,"index":56,"job":"5c41a17ca8644527bca731f8deaa75eb"}', '\xa11760eefed8b41dc4cb43fb993e2868b4f2fe119d48ff4425f47bdeec84db3f'),
	(57, '2027-01-02 05:45:40.848761+00', 'worker:example:5547', 'job.succeeded', '5c41a17ca8644527bca731f8deaa75eb', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:40.848761Z","authenticated":false,"details":{"codes_digest":"619fd1a3f1f69d76fff42033991fd240f265ddfb38b59f2dee915803b9ba0798","finished_at":"2027-01-02T05:45:40.847476Z","plan_digest":"36dbd503e95da96dd5ecbcac549bf02ff6a88b817596b8487e4a1be155111768","results_digest":"1756934b84eaf7d4eff4db50e2e1fb8418f38f308346cf37064d137ae1f60716","summary":{"collisions":0,"findings":[{"blocking":true,"count":2,"kind":"exceptions","message":"2 rows have no chain: 1 length_mismatch, 1 unknown_new.","rows":[2,3]}],"steps":{},"top_collisions":[]}},"format":1,"index":57,"job":"5c41a17ca8644527bca731f8deaa75eb"}', '\x60415caa05231d2f0ab2c3c20d7262c0d273c930b4ec22a4ce3a127f6877aaf63b1d2bddd3747c5f7146baf8f254bfca7ad18bb1790074fb18b6f58522ab589e'),
	(58, '2027-01-02 05:45:40.861274+00', 'ada', 'job.submitted', '1f9f5b32e36e427c851347d9ba90a50c', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:40.861274Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"branches@1","catalogue_digest":"a5c825ec4b6cdc23b51ca42f5d772f2d53da5fdddf614ceff29ef32420e98d43","follows":null,"input_digest":"a6bbef8a3131e069b0d75401294a36ce222dbc00d55aa0313d3908b95ee3dbde","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new","region"],"counts":{"filtered_rows":1,"padded":2},"delimiter":",","encoding":"utf-8","format":"csv","header_row":1,"name":"branches.csv","notes":["Row 1 (''old'', ''new'', ''region'') was read as the header.","Only the rows where ''region'' is ''north'' were read.","Rows left out by --where: 1 (row 3).","Codes padded with zeros to --width: 2 (row 2: ''11'', row 2: ''22'')."],"sha256":"e88a8888f5a6e82e8555b33a6f852427e408b52a737ab834bc055feeaa4773a7","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:40.859640Z","submitted_by":"ada","ticket":null,"title":null,"total":1},"format":1,"index":58,"job":"1f9f5b32e36e427c851347d9ba90a50c"}', '\xb87a86da389047f9b0a714d7a5e048d62571cadf8e055a2ce14b6ab07053dcdc'),
	(59, '2027-01-02 05:45:40.870561+00', 'worker:example:5547', 'job.started', '1f9f5b32e36e427c851347d9ba90a50c', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:40.870561Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:40.868081Z"},"format":1,"index":59,"job":"1f9f5b32e36e427c851347d9ba90a50c"}', '\x65514748c5e1e9387c11a2ee3b2847e733be979c13f20c3b22e354ee5b2d394540c2254fa456375e48d30fc7821d9d8559fc20839af8fb5f2a016e040e5a8e28770d42818ebbf206dff1b36c14068baa033b974ede508c01624ad4537a2eaa6e'),
	(60, '2027-01-02 05:45:40.877825+00', 'worker:example:5547', 'chunk.solved', '1f9f5b32e36e427c851347d9ba90a50c', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:40.877825Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":2,"last_row":2,"results_digest":"4e7b35e0e3916ce2a2087ab54dc5443a846134e8dba655868fdd9691b0c80ba3","solver":1},"format":1,"index":60,"job":"1f9f5b32e36e427c851347d9ba90a50c"}', '\xd7505f18776641b697c8781968d166da0f3f3320840751eab71a5c5a5ee25997'),
	(53, '2027-01-02 05:45:40.818331+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:40.818331Z","authenticated":false,"details":{"catalogue":"branches@1","catalogue_digest":"a5c825ec4b6cdc23b51ca42f5d772f2d53da5fdddf614ceff29ef32420e98d43","codes":4,"extends":null,"imported_at":"2027-01-02T05:45:40.817469Z","imported_by":"ada","lengths":[4],"letter_case":"keep","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"a5c825ec4b6cdc23b51ca42f5d772f2d53da5fdddf614ceff29ef32420e98d43","sheet":null}},"format":1,"index":53,"job":null}', '\xaab3f1992fbda91f43c7473af623c48176c5c6ff00de1acf9a8784b4324926f2bc8cd62ea7747f7547b454cb55a1348cd668ffceb558980b6fbe4404ad5f2d5f'),
	(62, '2027-01-02 05:45:40.940413+00', 'Bob', 'review.recorded', '1f9f5b32e36e427c851347d9ba90a50c', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:40.940413Z","authenticated":false,"details":{"at":"2027-01-02T05:45:40.938532Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":1,"kind":"crossings","message":"Chains pass through 1 registered code, which may hold accounts of their own: 0012. Of these, 1 is no row''s old or new code. Move accounts by their key, never by their code.","rows":[2]}],"plan_digest":"f89de54dec2cc43d6eb874fed66a4caa3f8a8967648b2982235c959373749c90","reason":"Read the row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":62,"job":"1f9f5b32e36e427c851347d9ba90a50c"}', '\x9b6959bcccb88268bd8a4ad82b685fd7042ea61a147d950ec8dabce7b6a925a7'),
	(70, '2027-01-02 05:45:41.34209+00', 'Bob', 'review.recorded', '88c61d1628a94ee3b249353b47e80065', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:41.342090Z","authenticated":false,"details":{"at":"2027-01-02T05:45:41.340012Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":1,"kind":"conflicts","message":"1 old code is sent elsewhere by 1 approved plan not yet applied (c5f33fa116244bd98e777fa3c7d81550): SAV. Decide which plan is right, and reject the other.","rows":[2]},{"blocking":false,"count":7,"kind":"overlaps","message":"Chains share 7 codes with those of 2 approved plans not yet applied (c5f33fa116244bd98e777fa3c7d81550, 9ac79d3af1fc4e80b86ed15f8d3767de): SAV, SAN, SON and 4 more. Apply one plan at a time, and mind their order, as one could move the accounts of another.","rows":[2,3]},{"blocking":false,"count":6,"kind":"crossings","message":"Chains pass through 6 registered codes, which may hold accounts of their own: CAR, FAR, FXR and 3 more. Of these, 6 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[2,3,4]}],"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":70,"job":"88c61d1628a94ee3b249353b47e80065"}', '\x31c2eb963e7226ed820cfd5a702e784fc0d593a37d359d8aad499cfc849bbead'),
	(79, '2027-01-02 05:45:43.698631+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:43.698631Z","authenticated":false,"details":{"catalogue":"runbook_only_sql@1","catalogue_digest":"c2e97124b7e743a1a8bea135bee635e20cae216feedb04c8110ed4851864e97a","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:43.697495Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"c2e97124b7e743a1a8bea135bee635e20cae216feedb04c8110ed4851864e97a","sheet":null}},"format":1,"index":79,"job":null}', '\x7ebf2d583c36f17c8254d39952599faad4f5a517dc621aaff13b0332f31a978bf7852379b3e1dbb839c3bdd160259cdca0a7e3c63e06e35bbcaae63ac9cfefefdf18f221a1dfa470fff35fd5907743f9aeea49a5706b618facbd0978511a2ed6f4eaeb837b236e242c7c80d09540bebb9c202bc5f9312db91b768f4fd601f0ed5779484c6bacf5512702698f119e558cc0d9a2bea1435e7ea13d0657b405e261'),
	(85, '2027-01-02 05:45:43.885174+00', 'Bob', 'review.recorded', '3ad5daa97dd34410a1c019faecb545a7', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:43.885174Z","authenticated":false,"details":{"at":"2027-01-02T05:45:43.883588Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: ACAR, ACUR, AFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"b8afe2d9fc652d31db9c7821c10ad5831931afc35ac07b75fd4cb414520a511d","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":85,"job":"3ad5daa97dd34410a1c019faecb545a7"}', '\x00c4b4e41936a79e7b66c9baa71fc731d774372cbb8760aefdfbce2a7e53e0722cf4a084443112f3106ad9f7c45117b3392b63fe6e3282804d7e6c0990ab0d52'),
	(87, '2027-01-02 05:45:44.348864+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:44.348864Z","authenticated":false,"details":{"catalogue":"in_progress_sql@1","catalogue_digest":"12f41212d4082c6728d0d3fe906f56ed69b1fa882e2bbfb2bf4f3d771b6d4389","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:44.346747Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"12f41212d4082c6728d0d3fe906f56ed69b1fa882e2bbfb2bf4f3d771b6d4389","sheet":null}},"format":1,"index":87,"job":null}', '\xfb4b32c70fff9b861bf0f1180e5cc67b649a73c733b81d653b7ab2252e3d1fd607d0455ce6e3e18639e78dd070c6b3f655de68b1e9461f043d5c8b15e5c0889e729aa779fd6ec25ccca7ebdeb181f5d7203217ab69a81603f9140d32237d6c5dd423991c100f40d189a2123e801fef15b41201b12339ef922ab08a13266c1bdf'),
	(93, '2027-01-02 05:45:44.539507+00', 'Bob', 'review.recorded', 'd4e9e149010b4a5f98ef02af319d651a', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:44.539507Z","authenticated":false,"details":{"at":"2027-01-02T05:45:44.538257Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: BCAR, BCUR, BFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"b565aeefbe433e6d5a47f446c81d349b9092145f7953e3fbba6bdf41b5895e43","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":93,"job":"d4e9e149010b4a5f98ef02af319d651a"}', '\xb3fe33105b4acada8f2dee60e227bc7e1b240548f728c00c072b54c5ceb0a4f433dba2fc5e7c216ae517fc0c5d7ec472b9672c1cfa870607e7fae63713e0b401'),
	(96, '2027-01-02 05:45:45.116351+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:45.116351Z","authenticated":false,"details":{"catalogue":"runbook_only_csv@1","catalogue_digest":"cbfc81a3730930c44c83b565ee0a0b8d83d6773bb9ad3b04a3bc01bab78b9beb","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:45.115483Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"cbfc81a3730930c44c83b565ee0a0b8d83d6773bb9ad3b04a3bc01bab78b9beb","sheet":null}},"format":1,"index":96,"job":null}', '\xf77cbc93476e72d5e9ab1a78cdcb8e35c4f4668fe7a8323c0a8380a2fe8f78a0'),
	(61, '2027-01-02 05:45:40.877825+00', 'worker:example:5547', 'job.succeeded', '1f9f5b32e36e427c851347d9ba90a50c', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:40.877825Z","authenticated":false,"details":{"codes_digest":"a39c0d07b52659def7d8aa1165176cf75151c88826a454b5a8bdd195cbc33746","finished_at":"2027-01-02T05:45:40.877083Z","plan_digest":"f89de54dec2cc43d6eb874fed66a4caa3f8a8967648b2982235c959373749c90","results_digest":"4e7b35e0e3916ce2a2087ab54dc5443a846134e8dba655868fdd9691b0c80ba3","summary":{"collisions":0,"findings":[{"blocking":false,"count":1,"kind":"crossings","message":"Chains pass through 1 registered code, which may hold accounts of their own: 0012. Of these, 1 is no row''s old or new code. Move accounts by their key, never by their code.","rows":[2]}],"steps":{"2":1},"top_collisions":[]}},"format":1,"index":61,"job":"1f9f5b32e36e427c851347d9ba90a50c"}', '\xa0de805e1acb2ad298f55d4aed5a052dbf78ce31debf41cfbdd5016600727b53197f6bb182463a033ed75e21797a9ed7028acbccb56db6e3158ee03307f16ce0'),
	(63, '2027-01-02 05:45:41.030503+00', 'ada', 'plan.reconciled', '1f9f5b32e36e427c851347d9ba90a50c', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:41.030503Z","authenticated":false,"details":{"added":0,"after_sha256":"f7bd337f5d2a550e982cd9d8cb9eebc7c425f20ef6c964881a3f42d9562e88cf","assign_sha256":null,"assignments_digest":null,"at_step":{},"before_sha256":"d14eecd616a5149ae80aa44ebe5625ce5f997fd666bbc43697e58bfea06d57b9","counted":false,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":2,"headers":1,"rulers":0},"before":{"accounts":2,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":0,"not_moved":0,"ok":false,"on_old_codes":0,"plan_digest":"f89de54dec2cc43d6eb874fed66a4caa3f8a8967648b2982235c959373749c90","rehearsal":false,"state":"unproved","target":"accounts","to_move":0,"unproved":["No account of the earlier extract is to move. Check that it was saved before the work, and that the right column was read."],"untouched":1,"warnings":["No account is on a code that the plan moves. Check the extract and its columns.","1 account is taken for no part of the plan, though the code differs from an old code only in case, leading zeros or quotes. If it is the same code, read the extract with a case or a width, or save it without quotes.","In the later extract, 1 account has a code that differs from a new code only in case or in leading zeros. If it is the same code, read the extract with a case or a width."],"wrong":1},"format":1,"index":63,"job":"1f9f5b32e36e427c851347d9ba90a50c"}', '\x450df5205e06c0f267455ebf7ed045f142ebc5f1b0c88e408b904c650652cbfe49c8c8cb80a4bd5f1670f82d974bfd8582fceffefb11fce287c170bd2c0ac0f7d5d3c83bb3b0b576eba52f5d53a83cd3d61bdf9d7ea95e2b66b78be74b4b5bde38ebc63317f7774425ea60c9f3d62b0bb4570bbf6c8daa99ff23e9f2b9b3ec041858545aa3c8b17bf5a8f73ab0de9ca79f2afe54b224025a95e920984232f36b231195d19af40fb0d6e15ead9b9916f81f0f4719dae5257242009862f2371ae6496fe67f6d66c8e4c24c3185d148a40de4bd0c0b5729234234aa4d19bbdb8f51'),
	(64, '2027-01-02 05:45:41.108275+00', 'ada', 'plan.reconciled', '1f9f5b32e36e427c851347d9ba90a50c', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:41.108275Z","authenticated":false,"details":{"added":0,"after_sha256":"f7bd337f5d2a550e982cd9d8cb9eebc7c425f20ef6c964881a3f42d9562e88cf","assign_sha256":null,"assignments_digest":null,"at_step":{},"before_sha256":"d14eecd616a5149ae80aa44ebe5625ce5f997fd666bbc43697e58bfea06d57b9","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":2,"headers":1,"rulers":0},"before":{"accounts":2,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":1,"not_moved":0,"ok":true,"on_old_codes":1,"plan_digest":"f89de54dec2cc43d6eb874fed66a4caa3f8a8967648b2982235c959373749c90","rehearsal":false,"state":"applied","target":"accounts","to_move":1,"unproved":[],"untouched":1,"warnings":[],"wrong":0},"format":1,"index":64,"job":"1f9f5b32e36e427c851347d9ba90a50c"}', '\xdcc2e76dd7d1012171f7464ef7537a8d0791c80b67b4cb7b111a60dedce15688'),
	(65, '2027-01-02 05:45:41.133158+00', 'ada', 'job.submitted', '88c61d1628a94ee3b249353b47e80065', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:41.133158Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","follows":null,"input_digest":"2ff53a853c77f7de9c923b1ae638d9cdc6db62d40203e788537cc82826029c1c","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new","product"],"counts":{},"delimiter":",","encoding":"utf-8","format":"csv","header_row":1,"name":"moves.csv","notes":["Row 1 (''old'', ''new'', ''product'') was read as the header."],"sha256":"4491a72ac3f8050eb608ccb8a612691c17e9f4a7e05f18c7b36989beaab58ece","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:41.123061Z","submitted_by":"ada","ticket":"CHG-2","title":"Three moves","total":3},"format":1,"index":65,"job":"88c61d1628a94ee3b249353b47e80065"}', '\xe0d5ab60d76a32c27a23d2e4c5be1ceda4dea695ad1ef43fe95a9e7d34e75bbcd5e5d3260310647459f48b6cb608cc0f37e50569455e48d3bd165f6828d8319e'),
	(66, '2027-01-02 05:45:41.153524+00', 'worker:example:5547', 'job.started', '88c61d1628a94ee3b249353b47e80065', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:41.153524Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:41.150722Z"},"format":1,"index":66,"job":"88c61d1628a94ee3b249353b47e80065"}', '\xdd723c899db8417bc4b192f0a3a2db574bf827a964f78c8802c06e56be277c5a'),
	(67, '2027-01-02 05:45:41.166189+00', 'worker:example:5547', 'chunk.solved', '88c61d1628a94ee3b249353b47e80065', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:41.166189Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":2,"ids_digest":"83d441e5372f84844a5575416d4477d85f1f6ec4a194dec581e1ec4fa5a5b4e6","last_row":3,"results_digest":"b597e027686e67efd9400a52a0a96bed44b2f302962231a44e10137d471899fc","solver":1},"format":1,"index":67,"job":"88c61d1628a94ee3b249353b47e80065"}', '\x12b115e40ec7e6a574c0eb775a478370daa746209db5afc9f5dbbd6727c0ad410976a6d9d5eaf0590eafae6f7d303bf85f76b656c337f0e0231ce498e0593547cc0f66b82c73ada3137d1075851da2bf7ad9af300cc4d0413ffd76bfdd150149'),
	(68, '2027-01-02 05:45:41.196709+00', 'worker:example:5547', 'chunk.solved', '88c61d1628a94ee3b249353b47e80065', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:41.196709Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":4,"last_row":4,"results_digest":"476c672d41f37590341292323174474ea18b050ece60b0091635cd011de0b01e","solver":1},"format":1,"index":68,"job":"88c61d1628a94ee3b249353b47e80065"}', '\x8b3cb5964917487262d89dcadc837cd5254a3e4fc24c88fea945efd60d25a9a0'),
	(69, '2027-01-02 05:45:41.196709+00', 'worker:example:5547', 'job.succeeded', '88c61d1628a94ee3b249353b47e80065', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:41.196709Z","authenticated":false,"details":{"codes_digest":"6cd2f1bf4014677f6a08022f93a24f48639b46c6616508d4ff589f183628482e","finished_at":"2027-01-02T05:45:41.192602Z","plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","results_digest":"1f39a2a8d25a2e4ef350d6ce2d277cf5e8733ff60dc031d45a66d0fb16f65d26","summary":{"collisions":1,"findings":[{"blocking":false,"count":6,"kind":"crossings","message":"Chains pass through 6 registered codes, which may hold accounts of their own: CAR, FAR, FXR and 3 more. Of these, 6 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[2,3,4]}],"steps":{"3":2,"4":1},"top_collisions":[{"chains":2,"code":"SAN","end_of_row":null,"rows":[2,3],"shared":true}]}},"format":1,"index":69,"job":"88c61d1628a94ee3b249353b47e80065"}', '\x0f64639bedcf6ac54bce40b39b45f8a540557d372b59a1385fe4b5cc2a7c8c581a9587e477a883913b79738b271f0ee91e5b1a7354218929940c9ae6cd783caf'),
	(71, '2027-01-02 05:45:41.696324+00', 'ada', 'runbook.made', '88c61d1628a94ee3b249353b47e80065', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:41.696324Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":null,"column":"product","dialect":"postgresql","draft":false,"files":{"README.md":"c64c035c50431928b1bc2808f9b59bc527d7416576fc1b19243e91fd30f61d2a","accept.sql":"704f6fa111b9cf081ae8cf8762a0abd16b99b505fd80ccb3ef034e9c2e57b1b0","catch-up.sql":"0119783fdf7be95f79795fb50cb58afd62bd9e6d4d71f970ed9c79239617ee87","cleanup.sql":"80d3c657247e428fac3dc25903030d14ba87e53cf35430fe9c2f98898d8eb99d","prepare.sql":"9d4dae4009ce3d9fe223821d5897cf2daa21cb72b60cb880844052b51b88ed21","run.sh":"7abce585307b06f22c491994947be7786bb6de843f16d7d41a0610b770414c21","status.sql":"29aa476bfb96bdb52fcad968d6455d093e544a8c442f6488e27d9de1ddcbddf8","undo-001.sql":"705a97d69a4f4889041444cf97c54278e46b2f639dd5b137628839993c13cdf1","undo-002.sql":"4f292aca410ba03cc81172a4a8d3fc52d2f279cfc2eec0c30bab2a21903b14a9","undo-003.sql":"1db80f340a0283b50f6b66a57cb9c27a356fbec8d70dfce1746578afdbd478b9","undo-004.sql":"68c1d5a7589a10a774e191b2aa6defdba44f9cf73238e69b22b5cad1b07d15d4","verify.sql":"3aa6c0f44798ecbe048c3535abc9f9f7178880714681e8945ee5a58f30abb113","wave-001.sql":"c699a0b08feb05e40f10f57e0a8360eca1dbb14185bb5395fe257c0f10b461c9","wave-002.sql":"9af03b65dfac0457b18e64dcfbf0104d0a86d4b7cfe63c5554f7a8c3b0bf84c6","wave-003.sql":"678d15224d9f4afb1103da766a65bae3cf471f155976c9614512931a3884c143","wave-004.sql":"a1531c555d21aa0e1b344ad5c369e44ea94a1370b8b97c32260dc5df5df078e8"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","table":"accounts","target":"accounts.product","waves":4},"format":1,"index":71,"job":"88c61d1628a94ee3b249353b47e80065"}', '\x19f41e8ebc20fe451ac16d035dd44fcce56196df3ccb97354519f8e9df10718df397ed08138794bf95a1a0e82c3e102b9d53d0e67c4acd19ed45216383a59ff8b80d0a3ba9873717025c74343e903d0ae29fadee8db5ba4d64d3a2c1af1e66adbc60fbace5426beeb886996e0a6827ee34f691106bec1336e9ef8318b437b7fd'),
	(72, '2027-01-02 05:45:42.053413+00', 'ada', 'runbook.made', '88c61d1628a94ee3b249353b47e80065', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:42.053413Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":2,"column":"product","dialect":"postgresql","draft":false,"files":{"README.md":"4c07b4c6d0f2bc949100f68aee1e0dc2da8d27cd303041e71d3a3d2ab55cc1b8","accept.sql":"704f6fa111b9cf081ae8cf8762a0abd16b99b505fd80ccb3ef034e9c2e57b1b0","catch-up.sql":"0119783fdf7be95f79795fb50cb58afd62bd9e6d4d71f970ed9c79239617ee87","cleanup.sql":"80d3c657247e428fac3dc25903030d14ba87e53cf35430fe9c2f98898d8eb99d","prepare.sql":"9d4dae4009ce3d9fe223821d5897cf2daa21cb72b60cb880844052b51b88ed21","run.sh":"437de83df073c0e814f08897acf68bdb619f74e74710ae8a9f1109e465171d27","status.sql":"29aa476bfb96bdb52fcad968d6455d093e544a8c442f6488e27d9de1ddcbddf8","undo-001.sql":"35bc88722f6af9f8b1cab6f3760ebf449607015e685c7cc502e0d4959cd919d1","undo-002.sql":"dc206377b055d81173e425e241ab186fbd608fa222b25c56a26d96d291354019","undo-003.sql":"09735a91c9e0a87ffe725150c57be7d959ed5cf678bf0516e231e9bcf0e78168","undo-004.sql":"5b99ad9fe633bef0c4014c64fc4239639fa1930cff86bc3e163b8773db758c82","verify.sql":"3aa6c0f44798ecbe048c3535abc9f9f7178880714681e8945ee5a58f30abb113","wave-001.sql":"9f8c36c3bd72b11407ee547fbb1fe0ca1ff6a3e53a5f4637d8df6a61894ef061","wave-002.sql":"937ebf087386b33e26c70ceeebd14e63f60b825db5765e32a929448231be7941","wave-003.sql":"a5d645999a46fdf5955cb39c0767c0bb2d3e47d1b716cfb4c8b3c4ace934959d","wave-004.sql":"af65c53d7374988896c1d2d4c8e8f8fbe8d43dea6894eaf00fa9eaa0cbb79f8d"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","table":"accounts","target":"accounts.product","waves":4},"format":1,"index":72,"job":"88c61d1628a94ee3b249353b47e80065"}', '\x8416d9054e4273e2a4af91108161679c66d53e7e4569a91f30e6892517609712'),
	(73, '2027-01-02 05:45:42.370335+00', 'ada', 'runbook.made', '88c61d1628a94ee3b249353b47e80065', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:42.370335Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":null,"column":"product","dialect":"mysql","draft":false,"files":{"README.md":"339e048c0ae046fa72ef2bc76af9c9594c6eaa969c9f9280487291d9b8580c04","accept.sql":"1488b81bb456f4a6bbc4fa0099526ffc7179b9e22f749b6baf964c500c8c1b44","catch-up.sql":"48580b1e649fc9936cd171929ea10052bca3f34c6fecd6513f4ea04a9b40faaa","cleanup.sql":"1d956ab598803ba3a289a65cb095e76bee1781f74e24362607fc4f51f4c23679","prepare.sql":"c3b2c38f0c09eb7c1c80be3de060e81b29faa803fd95783c7a0757f910f83cd1","run.sh":"49f1ae2e49d94284dc5b474b8876b8007e30d3072449815d7d07c21d77a82d79","status.sql":"40290e60323a2aa087048b649cc3ab454f53fd8ba01c982c20d4ab41873817d6","undo-001.sql":"4324e20c36e623322d82d6d9568f00bfac008e7505da16cb2bf455f87da49b43","undo-002.sql":"b0859d127e9085c34e23634bb96df44bc70a82d75e401642529801d896bc7378","undo-003.sql":"5b2f6e46bd6b0bd5fef99e83461ddf42cd96179c3062de18818d811135ad53ec","undo-004.sql":"57209b4a6dd454fe521ba14856b6e826cc42dee5afe665096d74e75cd14ae25f","verify.sql":"2efb90c4d1844097340563a082b78b0466eec1ed179651a7fe9940ba2fa19a5b","wave-001.sql":"0a102fb066ac060f697a1406dbf7fd9e60aefcc6bf8bf8670d0a049b4b8be0dd","wave-002.sql":"73755867fa3b57bd963ac3669656b00b9c6527d9d80c44c1f5350a05a084679c","wave-003.sql":"72cebb792cadc1ae4e570b2188a3cbdd429a93e7cfbb17e127099cf07a579cdd","wave-004.sql":"cead2fc3f79b16b6dc697e38cc150c4c94c5dc05aa5f504ea3432281a62f56fc"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","table":"accounts","target":"accounts.product","waves":4},"format":1,"index":73,"job":"88c61d1628a94ee3b249353b47e80065"}', '\x4870009d93bf84eded3c4f135d7d2a41bff3affb3cb3e8d1e6e3e36503b7d1101f694f4d136ddd9e90bb2ab20b8d272749850ecff2541c31d028b3abf823d492'),
	(74, '2027-01-02 05:45:42.700585+00', 'ada', 'runbook.made', '88c61d1628a94ee3b249353b47e80065', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:42.700585Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":2,"column":"product","dialect":"mysql","draft":false,"files":{"README.md":"3f4cbbc4c462aeb90deb39fee6b1a6626b58be1b4a4a9fae5054feb2652a6a68","accept.sql":"1488b81bb456f4a6bbc4fa0099526ffc7179b9e22f749b6baf964c500c8c1b44","catch-up.sql":"48580b1e649fc9936cd171929ea10052bca3f34c6fecd6513f4ea04a9b40faaa","cleanup.sql":"1d956ab598803ba3a289a65cb095e76bee1781f74e24362607fc4f51f4c23679","prepare.sql":"c3b2c38f0c09eb7c1c80be3de060e81b29faa803fd95783c7a0757f910f83cd1","run.sh":"43fe6a59a6ba5db29e154a0d5fb883b83448feb42edea60eb992afea553b22a4","status.sql":"40290e60323a2aa087048b649cc3ab454f53fd8ba01c982c20d4ab41873817d6","undo-001.sql":"48b918784dd4acd110cff6206030887818212b28213f7c0422e0f7568f7f6bd0","undo-002.sql":"a86f9b618dcccd41b1fa415ef24317c7437df6742b48b6076080d5f7b60d034e","undo-003.sql":"bdecf355bda647e60deafc5ec6539fab2131939133d4ca85b9dd3285702f8e44","undo-004.sql":"660cf6c937730b398f8024dd89fbe877baa645618abac38a6c7eb58649d28b7c","verify.sql":"2efb90c4d1844097340563a082b78b0466eec1ed179651a7fe9940ba2fa19a5b","wave-001.sql":"2d54bfc738bdbe396b5edf669a0cfeafd2912a722f3927cce7423f70eef142e4","wave-002.sql":"ddd854be0bebed5b8b18319b7ad86cad5d51076987fb8d6e1f96ff104efe418e","wave-003.sql":"988d712963b397b22565b2782e3ea744ad90a96a30d1933bd5f1f71c2aac0119","wave-004.sql":"36fb2c4e06135277b574dff41f96ec572ef9426bdc132b1486a96b972e9fde72"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","table":"accounts","target":"accounts.product","waves":4},"format":1,"index":74,"job":"88c61d1628a94ee3b249353b47e80065"}', '\xd99639e26c7647e7d9f5d44cac560bc1b2db27e9a0bb51056fa53b811060f09c'),
	(75, '2027-01-02 05:45:43.083034+00', 'ada', 'runbook.made', '88c61d1628a94ee3b249353b47e80065', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:43.083034Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":null,"column":"product","dialect":"sqlite","draft":false,"files":{"README.md":"679d321847d2e3890c24fda110bd7e79394050ad333d1e8b031f18d176f37137","accept.sql":"441dedd06742d21100b6184d9080eefe90acb57576b581fe611f6d56a70a71e6","catch-up.sql":"b787624abb3707dab7e41f40db3fc33f4c6acd160cf93c46ec4b4d2b35aeb91b","cleanup.sql":"42b82a95c2d081c6353bb04cb8878a6ccadc3880777cd416410b72cafad43ec7","prepare.sql":"fab5bae0566d844b4c01f8c586da6bfa77537029f5ed87dd89286f1579836257","run.sh":"44e14c9f92b475c2f71375b57570452a352fbe9b9d2c174ea3b99c3e72344357","status.sql":"562e6c481832b590dc2d24afe685f4f75e1a54c60f583fac3ef8c5bc4ba92cc8","undo-001.sql":"56a421ec0daa82fe508156c9534b81f00d5ad925e2b5bdc7183ca5a464c3ac19","undo-002.sql":"7fba49632bea4ea8361850670525d02b81155b6f6c9334681b134e72470fbfce","undo-003.sql":"09fbd7ee83f8e9650c65fc1e880185256a9d61ae43470260862c929178baa579","undo-004.sql":"12a63b45c4715abb4aaa03d2b3398b3663a2c8e66775712ae99635014e1382e5","verify.sql":"8a4e1b8fac8da6b329b6eaaebe9315fc703fc8ce9f154fa6b5c6a63cee7add05","wave-001.sql":"9fce55b4e2130f5b805a453a6d9e4260647ef602cd30649befa9b2c648cb4725","wave-002.sql":"eb85ab1b2b8ab9153b3d886d3b9ba1d2df01549ccae854ad07acdc2a593377ea","wave-003.sql":"276ab6757d6ba8cf853b2a7cf08939ae8a18d9700219da24b4e69f0d66addadf","wave-004.sql":"6e3593295abfd6d6ccd69005b3c22fa694f822eb1ab821485f296b9a3db52383"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","table":"accounts","target":"accounts.product","waves":4},"format":1,"index":75,"job":"88c61d1628a94ee3b249353b47e80065"}', '\x6bce2fa593b869591128a9eac771a17677d489ab023a9bba8afa2fab7ea69a6ae1185cf4a13aa9d6bb5b13cc1f2f02d588f3da666f9006a769a2c01d06e423e7f42871342fc3e84da8352d5c78f1f4a775b4082ccf131928212b9731ff762f03'),
	(76, '2027-01-02 05:45:43.383118+00', 'ada', 'runbook.made', '88c61d1628a94ee3b249353b47e80065', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:43.383118Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":2,"column":"product","dialect":"sqlite","draft":false,"files":{"README.md":"a9544ea05334440e2a7bc9df1c353dfb2fae2b120e944d5bc72668649c3234c8","accept.sql":"441dedd06742d21100b6184d9080eefe90acb57576b581fe611f6d56a70a71e6","catch-up.sql":"b787624abb3707dab7e41f40db3fc33f4c6acd160cf93c46ec4b4d2b35aeb91b","cleanup.sql":"42b82a95c2d081c6353bb04cb8878a6ccadc3880777cd416410b72cafad43ec7","prepare.sql":"fab5bae0566d844b4c01f8c586da6bfa77537029f5ed87dd89286f1579836257","run.sh":"ee1bd2586375192fcb393a4785924805e0f9b7de70f19793aca3e72fb1cdb9f9","status.sql":"562e6c481832b590dc2d24afe685f4f75e1a54c60f583fac3ef8c5bc4ba92cc8","undo-001.sql":"5cbe15d27bc9d64b31d15686a4f25ee5ab08ebd1a57a975dd0682be66d9f0a6b","undo-002.sql":"5982f923955df9cf8ede497435a8df6fe64dc895027cf0ae052c4b0fbcfe6c6b","undo-003.sql":"de680640ac536be04275d15fc356b0ee76d3440bbac3d773ec7fa3ee092180de","undo-004.sql":"1055e296e957206030c1531d6c853b4f4305db004301b577c37e967b8b2792ed","verify.sql":"8a4e1b8fac8da6b329b6eaaebe9315fc703fc8ce9f154fa6b5c6a63cee7add05","wave-001.sql":"97a9c25c4d72ec27ccbf18a7c78de760818fd52c290d1be4d4aa0b3cbca15e58","wave-002.sql":"235f55c42630bbc87589b612f4b2a149cdd111d5e4905304e84ba6e2da8c9e30","wave-003.sql":"4ad03ddf8e8fa8fe9f35a3317fabdb4a7cd1c35416c462fc23cde56ef431d97c","wave-004.sql":"40b26b2d2c1bccf5dc477ca5f052592a765dedbca189835bcfea392ce55094d9"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","table":"accounts","target":"accounts.product","waves":4},"format":1,"index":76,"job":"88c61d1628a94ee3b249353b47e80065"}', '\xa2bbc44c777253bacbbe6f8256667af6e6affeb4cf6a72a8887f4a9a51879fed'),
	(77, '2027-01-02 05:45:43.534899+00', 'ada', 'plan.reconciled', '88c61d1628a94ee3b249353b47e80065', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:43.534899Z","authenticated":false,"details":{"added":0,"after_sha256":"410df2171db1dcb901e23fa4d0dd001e07e008b2756cfe9c7b3051904ac56440","assign_sha256":null,"assignments_digest":null,"at_step":{"0":4},"before_sha256":"410df2171db1dcb901e23fa4d0dd001e07e008b2756cfe9c7b3051904ac56440","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":0,"not_moved":4,"ok":false,"on_old_codes":4,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","rehearsal":false,"state":"not_started","target":"accounts.product","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":4},"format":1,"index":77,"job":"88c61d1628a94ee3b249353b47e80065"}', '\xeba3721dd8ea60c312b35a6fc47cc723779e1cb63b8369802eaeb68841890809176d08877aec9cd9b1f6fbfc1cb42a01b2837a0468a9e5f0c6e4ea64ba280732'),
	(78, '2027-01-02 05:45:43.679428+00', 'ada', 'plan.reconciled', '88c61d1628a94ee3b249353b47e80065', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:43.679428Z","authenticated":false,"details":{"added":0,"after_sha256":"55a4b41c4de9b52ec21a0aa6eccd116280e40baaaa1834beea21e5a3b9a52ecd","assign_sha256":null,"assignments_digest":null,"at_step":{},"before_sha256":"410df2171db1dcb901e23fa4d0dd001e07e008b2756cfe9c7b3051904ac56440","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":4,"not_moved":0,"ok":true,"on_old_codes":4,"plan_digest":"757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a","rehearsal":false,"state":"applied","target":"accounts.product","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":0},"format":1,"index":78,"job":"88c61d1628a94ee3b249353b47e80065"}', '\x9bc2e5939027130faf7088e2f5c99d6e28dbf03b6f453a0dadae208b00778f8b'),
	(80, '2027-01-02 05:45:43.721354+00', 'ada', 'job.submitted', '3ad5daa97dd34410a1c019faecb545a7', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:43.721354Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"runbook_only_sql@1","catalogue_digest":"c2e97124b7e743a1a8bea135bee635e20cae216feedb04c8110ed4851864e97a","follows":null,"input_digest":"85a7385d5d4cb0f222067172422f96f37402ec80206ed7b3d032126b056dee00","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"c4574c5d1567dd832538e7567ba174aafb004e8995eaaecf8dbee45b20726b12","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:43.709869Z","submitted_by":"ada","ticket":null,"title":null,"total":3},"format":1,"index":80,"job":"3ad5daa97dd34410a1c019faecb545a7"}', '\x8a457333380bf6ae3c5a6eb95f7ff7a38eb8f58536fa39a38ca3ff35a9277481'),
	(81, '2027-01-02 05:45:43.74953+00', 'worker:example:5547', 'job.started', '3ad5daa97dd34410a1c019faecb545a7', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:43.749530Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:43.744047Z"},"format":1,"index":81,"job":"3ad5daa97dd34410a1c019faecb545a7"}', '\x0a18aa0ca1dcc5b853adef25ecced3765b795ae01a28e16a7e73a70f1cd63205bd3e21168f50d7defb2570aa6cae15956ae0d1f77338a31e6359cdc46942bafe'),
	(82, '2027-01-02 05:45:43.770928+00', 'worker:example:5547', 'chunk.solved', '3ad5daa97dd34410a1c019faecb545a7', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:43.770928Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"e31a52d9e697f13d2fb3a7e6c518b82206ef3ab6a1256ff578e9776239835a42","last_row":2,"results_digest":"02aad9538e23a425b8bc393b39db61e122ef5721ab6a5ad0781e632db0cb8c16","solver":1},"format":1,"index":82,"job":"3ad5daa97dd34410a1c019faecb545a7"}', '\x8767ca688d0ea570f5d0db106b7668d34defe4286bf59edd27f6dda1de775c71'),
	(83, '2027-01-02 05:45:43.801092+00', 'worker:example:5547', 'chunk.solved', '3ad5daa97dd34410a1c019faecb545a7', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:43.801092Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":3,"last_row":3,"results_digest":"bc092405b88c6a09495a2dbb7bdfcbbb31175a037a0439b51bdea267086a5fb2","solver":1},"format":1,"index":83,"job":"3ad5daa97dd34410a1c019faecb545a7"}', '\xafff2cc252311ee189c0d49d77ac3182952ecd9cd616c98c2c5c35cf79dc2350e4946e1c5e2ab5674a544b7838cae67e74bea3de5bed4e17febbae065bbdb87f76ce4fd1d3982479c386a707af60e687f1675ccaeba8d69ee95f0413d8df9246'),
	(84, '2027-01-02 05:45:43.801092+00', 'worker:example:5547', 'job.succeeded', '3ad5daa97dd34410a1c019faecb545a7', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:43.801092Z","authenticated":false,"details":{"codes_digest":"7d67e5a941afabe4d0436280e799a2ce7035e15d38b570bf84fae9303dabc349","finished_at":"2027-01-02T05:45:43.796085Z","plan_digest":"b8afe2d9fc652d31db9c7821c10ad5831931afc35ac07b75fd4cb414520a511d","results_digest":"129fc1a80e983d74ee3ea02cd78fa1e05c2c6235cd252925da3e45a6fddfe4c9","summary":{"collisions":1,"findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: ACAR, ACUR, AFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"steps":{"3":2,"5":1},"top_collisions":[{"chains":2,"code":"ASAN","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":84,"job":"3ad5daa97dd34410a1c019faecb545a7"}', '\xb288bd0f48073cfddb5f6beb6532821087c1465b32b250de6e190338b5221378'),
	(86, '2027-01-02 05:45:44.320167+00', 'ada', 'runbook.made', '3ad5daa97dd34410a1c019faecb545a7', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:44.320167Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":null,"column":"product","dialect":"sqlite","draft":false,"files":{"README.md":"1726816c211d91b647375012ca73ec14ca745a697473768796eb94aececf3896","accept.sql":"21430d9eb2364c2cf42dc968507645e438fcdfc1f50380ac14c6917fe941462e","catch-up.sql":"4fac3cde5e544fdb4b2c0831a88c5757035c7cc64578e940ee9d3fc14ee6c4b3","cleanup.sql":"daf7cdbbade504530298aeca3369c6f135f69b2dd0093784764dd0cc9b17760a","prepare.sql":"2c6b8e96663dab9934fe7b4892465ee9e3146966dff002f7390eb681e80e752f","run.sh":"3d29164b7d5ade707f11b90ff7227a31fdc7fc2f2ed0211cfc552f2c0abd268c","status.sql":"bf7983502da2489ef84363430c875be954b19dd52c9e67443d6630f5bec7881c","undo-001.sql":"47a68da6786a2be66f91abbfd3ff716122eee30141ed009b963735ec983e78c9","undo-002.sql":"87b2d9d1d6473d79093f0dfbf6982a1a6358e10433ca30fc4255f2b892b5930f","undo-003.sql":"6f9b9b2427dfac14151ba3e5955135ba1b0e71bb77684d026944eb3467fd53da","undo-004.sql":"708bf867bcebeabd0e38e704dccd8885ad7e43fca1d7ef8711e7e5a382780c8d","undo-005.sql":"ff9b6dd6c74b6d4d4c663d7fa072c1d7d8890f384aa127512f295da2e9d6383d","verify.sql":"80dd03ac097cb84b50283af35e22166cd98f171b9fe816a9b34fa020ef05cee5","wave-001.sql":"3d9bf314a9e6a3ee4b77c4471e67d286a37bf73aece11d8bbbdaf5c94f7aaf70","wave-002.sql":"d225936460d79575d1d6391c645e74ee89ec9374dcd58949b5b9963e0da4fe50","wave-003.sql":"db5d10d6e180920decedaf03ce4c07adddbd529fab37de6e15d78e6ae9b63206","wave-004.sql":"be03d89e30932645e8e9896bd88df2929b5349ce9156912ffaf17593af7ff485","wave-005.sql":"bf29043c20f89ddd4db624757e535245732f07e41647b193493fa6aff73b3b20"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"b8afe2d9fc652d31db9c7821c10ad5831931afc35ac07b75fd4cb414520a511d","table":"accounts","target":"accounts.product","waves":5},"format":1,"index":86,"job":"3ad5daa97dd34410a1c019faecb545a7"}', '\x2dd2b555578cc06ef54165dcf5a9407d96a74f8394f38cb658b2f81128330db2'),
	(88, '2027-01-02 05:45:44.372841+00', 'ada', 'job.submitted', 'd4e9e149010b4a5f98ef02af319d651a', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:44.372841Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"in_progress_sql@1","catalogue_digest":"12f41212d4082c6728d0d3fe906f56ed69b1fa882e2bbfb2bf4f3d771b6d4389","follows":null,"input_digest":"65c7420c503ccae5b33265da4f196a22736ab231dbe29db57faad40ee575d5a4","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"37602a80c2efb5b113cf5f5831256f4802e76cacbb5811615cb773a838c97adf","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:44.361382Z","submitted_by":"ada","ticket":null,"title":null,"total":3},"format":1,"index":88,"job":"d4e9e149010b4a5f98ef02af319d651a"}', '\xca563fa9e5b6a9fb5e48a26aa161a6f9545b90a3e9759a60e2b35ebba8cd84a0'),
	(89, '2027-01-02 05:45:44.38626+00', 'worker:example:5547', 'job.started', 'd4e9e149010b4a5f98ef02af319d651a', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:44.386260Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:44.385357Z"},"format":1,"index":89,"job":"d4e9e149010b4a5f98ef02af319d651a"}', '\x6dafb9166ab31bff095975f1c681db8f09a22752758ed0754a6e0f4f31b3e522c09bd0b3304284f33c326bf7743afbe3efd82b5d11b15b4754605ba77a3d229f'),
	(90, '2027-01-02 05:45:44.413626+00', 'worker:example:5547', 'chunk.solved', 'd4e9e149010b4a5f98ef02af319d651a', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:44.413626Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"e31a52d9e697f13d2fb3a7e6c518b82206ef3ab6a1256ff578e9776239835a42","last_row":2,"results_digest":"dfe056ffcdd534e289f755951ffce984dca7e6b4f76c5241376ad67ab84b6c2c","solver":1},"format":1,"index":90,"job":"d4e9e149010b4a5f98ef02af319d651a"}', '\x0f66757ccef6f47646f0fdc151a2d072c9b2e86c21d39c16e028e11f7e5c5b67'),
	(91, '2027-01-02 05:45:44.4479+00', 'worker:example:5547', 'chunk.solved', 'd4e9e149010b4a5f98ef02af319d651a', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:44.447900Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":3,"last_row":3,"results_digest":"0c5871f45e220117f68b9deb0e6c3d09670bfd066ec9523faeaecff530cb3cbb","solver":1},"format":1,"index":91,"job":"d4e9e149010b4a5f98ef02af319d651a"}', '\x7a4a8f4d031bcd67ff5ec2853a93347cf777ef7e52add19f90f1dced2f962c9ac1f48de90598817b0f77e119aa885089bd8ad3d333ba82c343e162cbfb97191f6b00a619a06b375b6f7e4b1d3567323c8508c0e9ae17867da2d1921f53f7f065'),
	(92, '2027-01-02 05:45:44.4479+00', 'worker:example:5547', 'job.succeeded', 'd4e9e149010b4a5f98ef02af319d651a', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:44.447900Z","authenticated":false,"details":{"codes_digest":"3c511df557a056125fd1cedd64d982f4df7e5f9490a093cec105ef7518f67749","finished_at":"2027-01-02T05:45:44.444631Z","plan_digest":"b565aeefbe433e6d5a47f446c81d349b9092145f7953e3fbba6bdf41b5895e43","results_digest":"9c61c9f025ed02e83379c56ef6bce4a14be8dc251155ed4d51336c457564e8c2","summary":{"collisions":1,"findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: BCAR, BCUR, BFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"steps":{"3":2,"5":1},"top_collisions":[{"chains":2,"code":"BSAN","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":92,"job":"d4e9e149010b4a5f98ef02af319d651a"}', '\x394e2ce860f68ddf26930524bc3cca453eaa83795a03049760586f2747e3d6f9'),
	(94, '2027-01-02 05:45:44.972233+00', 'ada', 'runbook.made', 'd4e9e149010b4a5f98ef02af319d651a', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:44.972233Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":null,"column":"product","dialect":"sqlite","draft":false,"files":{"README.md":"e9b2a32f579e9fd925e9368aa3f87937099cad067a69a4aca05fc2f419fdf514","accept.sql":"7fab52afbafbfa39f6d01c769c8ca700cb973e23ccb4dbe625ec54b5a95763f4","catch-up.sql":"d493ebab7898f826158c9375b5d11032762ec7b2fe582b3d0f8eeb92bb3778b0","cleanup.sql":"b3db3d0bf1df1647a720e12da8fb2dbfee446240e0ea24d5388ffeec44c13778","prepare.sql":"6021ca2f4e4118abbb4b976b41cf84d9c58f8b430024292ad53ea8ccf6c28fb7","run.sh":"a8bdf7a08921eea3ecc7c737680b65572cb7101e4eca26a99111f683952fa643","status.sql":"048756266080a0aa164f1470f9be5876f291896ddb595b22219b4b4edb255e3c","undo-001.sql":"12059d452a9a0ccc8744d849c180fcfa430fc2ec9ce3c27ee185739f1962e866","undo-002.sql":"185962fc41cf7de014084ac5759c0822e75ea292159ef712dd1f2c0414f16fc5","undo-003.sql":"d3cd01a98ab9459b4769ce719341e4ad33053bbef9a3aacef39e80574be93f4b","undo-004.sql":"6ad39772a40cbb48b03c3d3f59d3a4d31b4b0e0765db632fc75a5e45940e8a73","undo-005.sql":"f5502792545d4fdf86982868b6224a747086d2575c37a406fe4f8eb6e596fd18","verify.sql":"fc8d5d47c49259b198b0bb9c55480c799e5d82c888aea7cc573d62e27f1ebd3f","wave-001.sql":"b8df538b796a236f5afa60076eabb6058d15212156de86c477cb6dde61fef5a4","wave-002.sql":"c1d65bb79222cb99f62596d50136ab2973320c5c6a5d798bc12960d11ffd2903","wave-003.sql":"df054c21a85b5c1c931e1029b0a154b633598ee344be7b06dd0160fa74d88413","wave-004.sql":"31fc7e6bb20648abad445f4c7aed2fd7b77e3d0809368aecf0400ae1076dbb96","wave-005.sql":"fe77d287ac7d8d236046d25f7ef8fef1792a7c2da16a267a14acbb88032fa379"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"b565aeefbe433e6d5a47f446c81d349b9092145f7953e3fbba6bdf41b5895e43","table":"accounts","target":"accounts.product","waves":5},"format":1,"index":94,"job":"d4e9e149010b4a5f98ef02af319d651a"}', '\xb010cbba40f3f2bc51d07714cb3fde52c28b5d7787a99a656f12ba8c2f300f1b'),
	(95, '2027-01-02 05:45:45.086503+00', 'ada', 'plan.reconciled', 'd4e9e149010b4a5f98ef02af319d651a', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:45.086503Z","authenticated":false,"details":{"added":0,"after_sha256":"3e715b18e7bb6cde4efc3392183457efa9234185fd87bbe0dd759642ab84e2a2","assign_sha256":null,"assignments_digest":null,"at_step":{"1":1},"before_sha256":"a1e9ca37f44042d8c96aa6723ec208b9208f97af9bef5fd1fadfa3272788278c","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":1,"missing":0,"moved":3,"not_moved":0,"ok":false,"on_old_codes":4,"plan_digest":"b565aeefbe433e6d5a47f446c81d349b9092145f7953e3fbba6bdf41b5895e43","rehearsal":false,"state":"in_progress","target":"accounts.product","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":1},"format":1,"index":95,"job":"d4e9e149010b4a5f98ef02af319d651a"}', '\x983b398db8a4d10096174bb356260d46f5bb4faaf5e540cf307260ef7b2fbb27a66e08e95a5bbffb514470be99d42c1d428c7e7f481ac8a59b84091d255e0414650ca8606052c6a3318949af3fff74b3b0731d6dce640cc67be33e3cc8e2ec20445d1eb1df518be1fb22808190779f64260e3331b0b4da9b9a0f2c5f762e2dddf0c2e0ba8639aacf65466bc69df60d3bff80ebdffecd6088849bf9f3da012ae51b3c7c06c21e7021ea80df974abc416791ee978d691b6695a7ba329273829f16'),
	(97, '2027-01-02 05:45:45.137809+00', 'ada', 'job.submitted', '9996050345ca41dea094415295647284', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:45.137809Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"runbook_only_csv@1","catalogue_digest":"cbfc81a3730930c44c83b565ee0a0b8d83d6773bb9ad3b04a3bc01bab78b9beb","follows":null,"input_digest":"0e8a0c9e2f0c4f55c26403a6b9f50d9f5913fae5eb953f1e6685703a57611d80","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"e7f8363e38ed2c2591e6083b44449be689a5153505c3d60e441738903de764a6","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:45.125675Z","submitted_by":"ada","ticket":null,"title":null,"total":3},"format":1,"index":97,"job":"9996050345ca41dea094415295647284"}', '\x5233f7382072bb8a49faaff6efdca5f7abd16a6837585af839c555f9078d6466da6f0532d25dada34dda5152f4c9f1aeceeaa6af1811cde8f9ee845d22fd0243'),
	(98, '2027-01-02 05:45:45.15406+00', 'worker:example:5547', 'job.started', '9996050345ca41dea094415295647284', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:45.154060Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:45.153044Z"},"format":1,"index":98,"job":"9996050345ca41dea094415295647284"}', '\x530f2668164247c4cf6c5e42b8f10ed78eff39d2a196189487851a1b3bd6eeb1'),
	(99, '2027-01-02 05:45:45.201835+00', 'worker:example:5547', 'chunk.solved', '9996050345ca41dea094415295647284', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:45.201835Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"e31a52d9e697f13d2fb3a7e6c518b82206ef3ab6a1256ff578e9776239835a42","last_row":2,"results_digest":"8d1b262b71091546bd2ec5d13bb169d16fbde2f97c395fb972291a17e8dba5fc","solver":1},"format":1,"index":99,"job":"9996050345ca41dea094415295647284"}', '\x6a692da78ba64c685f474735b624160f6f9ed263f5f5ef3b9e98c019a915b2634a95f220fd80453c7298bff759ff8db65072c303cf87b9954b4503887cb0da4ea0c8041e13d387a079f801927a0ff7c636d5424f303236e5750de1ff2eb5ec49'),
	(100, '2027-01-02 05:45:45.238001+00', 'worker:example:5547', 'chunk.solved', '9996050345ca41dea094415295647284', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:45.238001Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":3,"last_row":3,"results_digest":"a845bd9fbec442dbb76419c68c57c6d7514aef67cf3180eb14d43be45b879232","solver":1},"format":1,"index":100,"job":"9996050345ca41dea094415295647284"}', '\xa8022e26da70786e4b8693f45932c1adea9d13d46d69c40450ef22d07cae9e8b'),
	(101, '2027-01-02 05:45:45.238001+00', 'worker:example:5547', 'job.succeeded', '9996050345ca41dea094415295647284', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:45.238001Z","authenticated":false,"details":{"codes_digest":"6ec4373ed390de71c1fc7ace470cedb612861900b65cf42f5787686efba77bc2","finished_at":"2027-01-02T05:45:45.234090Z","plan_digest":"601303dc2f9843bf3ea986c34a5a1727414327d8de017ebe1139966848a0f150","results_digest":"7465d892fa9db4c0abed951043ce396b499797da2d5a01855f66b70116de2be2","summary":{"collisions":1,"findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: CCAR, CCUR, CFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"steps":{"3":2,"5":1},"top_collisions":[{"chains":2,"code":"CSAN","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":101,"job":"9996050345ca41dea094415295647284"}', '\xf7ba3fedd19ba62d76ae4e41ce8cfe7c48d54e0f417fd92b4d059b89590f43e2fab11df7a20275c19b85760474a8510e45f3d8dcf2479462596898e9303bf3c3'),
	(103, '2027-01-02 05:45:45.464655+00', 'ada', 'runbook.made', '9996050345ca41dea094415295647284', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:45.464655Z","authenticated":false,"details":{"accounts_sha256":"afa68c13b62342fd95b4d3fd788117142b3cebbf3631480d0663f90988787d57","assign_sha256":null,"assignments_digest":null,"batch":null,"column":null,"dialect":null,"draft":false,"files":{"README.md":"a4bfaa002e8a6d71805159b6a2bf1a74d9f7a642c7d15354758bb45ea6af6d7d","undo-001.csv":"bc5f318f75c13e20f22a6351fdee86adfc4ffecb14e1a323b0afa6587ef788d7","undo-002.csv":"4aa967747402a8909c9ad1c6cf4cc05e797531ed3e7198b1716c6045aba1f83f","undo-003.csv":"ea1cab519c560703a655dd135c2031237c394977596daa7ad338a1175d01e047","undo-004.csv":"9cf35b7ec383aeb106a3ab0a1a865b1b45207eefb2d54c235b409cc1e0d1914a","undo-005.csv":"8512fe628a535771c2ba83740e24b389e29493dcadcd855d943bfd61685a49b7","wave-001.csv":"c572204114561e766abde8d87657b3df045e63a7199642ccef8611dd1e74bffa","wave-002.csv":"5d0528c65d8dd68442a805cead272cfcf06160f05d58bb31c682d4f6c1afc6a6","wave-003.csv":"4d099da6d3f7df40c6b7f42512d54945412b98ccd19ae8c0c2d6125d49ae161d","wave-004.csv":"541552af2c0c6c5fa7a8df91cec871311155a0d6abb4176e7283e7700ee16b64","wave-005.csv":"dfbbf6de3033a2a2cf618d36b2a6bb6dac0652e796581c04ee7c981ecd09705e"},"key":null,"left_out":0,"on_old_codes":4,"pilot_sha256":null,"plan_digest":"601303dc2f9843bf3ea986c34a5a1727414327d8de017ebe1139966848a0f150","table":null,"target":"accounts","waves":5},"format":1,"index":103,"job":"9996050345ca41dea094415295647284"}', '\x027f43ec54d1010f2e1c2c06fe29d151e8e5261ad9b1f5e7f93bcc2efe92fb57900df169bbb8710fa4add5db0866951a0a12d3e1fc8e51619c05d8d744605cb715a8b4797fc196d0b26c5b5c757c111a9825cc5a855d1a1049c4e1969fe2f3fea300f6f06633d4e8dbc501159c563063c4e28f208d1bef779dd4473869ac8dda'),
	(105, '2027-01-02 05:45:45.496256+00', 'ada', 'job.submitted', '7d9f668ca89e4c04bf6861bdc8676474', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:45.496256Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"in_progress_csv@1","catalogue_digest":"d977cba2b1cf10258acacfcc315451a93c5daeb423110a502db1fe4ab6a8839e","follows":null,"input_digest":"1dc038c0ba21dae9dfd89929eeb7acd68d48fbc060da728d517d7c0104079f51","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"cfaa3c5836273e093d84995c77eb77f3a18b2b8aa55dfa55bb09b85ebe956d75","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:45.487438Z","submitted_by":"ada","ticket":null,"title":null,"total":3},"format":1,"index":105,"job":"7d9f668ca89e4c04bf6861bdc8676474"}', '\x5f78f0ce5a29a59d94fcd061cf44e5dbdee6b5578fcc3c37c660c9cf4499896cd9020fad4abbff81f26fe0190618f557fa6d595248b60eb236bd1dc225766041'),
	(106, '2027-01-02 05:45:45.50691+00', 'worker:example:5547', 'job.started', '7d9f668ca89e4c04bf6861bdc8676474', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:45.506910Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:45.505972Z"},"format":1,"index":106,"job":"7d9f668ca89e4c04bf6861bdc8676474"}', '\x660e1378626d2a94fce3fcd24118cb364be061fd1f0f35372e75fd62e4dd94f7'),
	(107, '2027-01-02 05:45:45.523955+00', 'worker:example:5547', 'chunk.solved', '7d9f668ca89e4c04bf6861bdc8676474', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:45.523955Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"e31a52d9e697f13d2fb3a7e6c518b82206ef3ab6a1256ff578e9776239835a42","last_row":2,"results_digest":"d2d15df20b76c761fa29edd731f7e2ae07e1d106fcba912d62ccb12486e0babf","solver":1},"format":1,"index":107,"job":"7d9f668ca89e4c04bf6861bdc8676474"}', '\x7ba68614d0268d98c28ec820bbc82d3655855851980a9de82c5adc7d5ad7aec9c93ff6bdf75de926d73038c6f2eb58ac5d76d9a1735283a5dd016347926280046c7809cc42876a27c06ca790e29b284778440d83f57fe82abdba33c5fb23a664'),
	(108, '2027-01-02 05:45:45.556934+00', 'worker:example:5547', 'chunk.solved', '7d9f668ca89e4c04bf6861bdc8676474', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:45.556934Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":3,"last_row":3,"results_digest":"cc79a238d1090b9b57028a53938f2cb7f1bf1d2ae042a5e77aa528a969539b00","solver":1},"format":1,"index":108,"job":"7d9f668ca89e4c04bf6861bdc8676474"}', '\x283b68af043b59af2da28f5e87e623205b186f3fd314baa449a22a62177c835e'),
	(109, '2027-01-02 05:45:45.556934+00', 'worker:example:5547', 'job.succeeded', '7d9f668ca89e4c04bf6861bdc8676474', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:45.556934Z","authenticated":false,"details":{"codes_digest":"f7f635b4046b1f4db19eed6cb5a0a2ff1fc28a4924acb5e4172926ffb7555242","finished_at":"2027-01-02T05:45:45.548243Z","plan_digest":"1a780ef5cbaec444977999bd1e6c1f35b41e0f5888a10ee8a1bf2e611c9fd640","results_digest":"42083f1a49ebfe8470826cabb8bcb1334f3604de08893fdab286856d8f6ac1b5","summary":{"collisions":1,"findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: DCAR, DCUR, DFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"steps":{"3":2,"5":1},"top_collisions":[{"chains":2,"code":"DSAN","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":109,"job":"7d9f668ca89e4c04bf6861bdc8676474"}', '\xa749520d5ae46e5f237130c94529a1d5ff032c6d5af42718225c2be92ea7f6b1c8f1fbf23e73506c65a86b7ea6618b529ac169074d564b8392f76c32add21d7f'),
	(122, '2027-01-02 05:45:46.625057+00', 'ada', 'plan.reconciled', '6385c5da8b9c4bccb9d8b77792de1aa5', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:46.625057Z","authenticated":false,"details":{"added":0,"after_sha256":"733c46149f34363a0244339ab9dee9227bf36f89d937135cc6ae049af037e962","assign_sha256":null,"assignments_digest":null,"at_step":{"0":4},"before_sha256":"733c46149f34363a0244339ab9dee9227bf36f89d937135cc6ae049af037e962","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":0,"not_moved":4,"ok":false,"on_old_codes":4,"plan_digest":"700e597cc812d913adcf6f3f78da62f1405c03c5dfa57b66ef10993d8879047c","rehearsal":false,"state":"not_started","target":"accounts.product","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":4},"format":1,"index":122,"job":"6385c5da8b9c4bccb9d8b77792de1aa5"}', '\x2447e8d374165e0396c42ea6518e80c86c116924d8b9d3cf627caffb53a2ba9d'),
	(102, '2027-01-02 05:45:45.331078+00', 'Bob', 'review.recorded', '9996050345ca41dea094415295647284', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:45.331078Z","authenticated":false,"details":{"at":"2027-01-02T05:45:45.327214Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: CCAR, CCUR, CFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"601303dc2f9843bf3ea986c34a5a1727414327d8de017ebe1139966848a0f150","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":102,"job":"9996050345ca41dea094415295647284"}', '\xad51bedd18d8f8695ceb78efe5cb008536c252b4c4ee8efafd2cc35a9f966e25'),
	(104, '2027-01-02 05:45:45.481126+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:45.481126Z","authenticated":false,"details":{"catalogue":"in_progress_csv@1","catalogue_digest":"d977cba2b1cf10258acacfcc315451a93c5daeb423110a502db1fe4ab6a8839e","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:45.480198Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"d977cba2b1cf10258acacfcc315451a93c5daeb423110a502db1fe4ab6a8839e","sheet":null}},"format":1,"index":104,"job":null}', '\x56599601c8e8234fa9570c24334718b94dddc743d7e12a37b4448d06612584dd'),
	(110, '2027-01-02 05:45:45.641172+00', 'Bob', 'review.recorded', '7d9f668ca89e4c04bf6861bdc8676474', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:45.641172Z","authenticated":false,"details":{"at":"2027-01-02T05:45:45.637755Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: DCAR, DCUR, DFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"1a780ef5cbaec444977999bd1e6c1f35b41e0f5888a10ee8a1bf2e611c9fd640","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":110,"job":"7d9f668ca89e4c04bf6861bdc8676474"}', '\x17a3f30a25f7cc3115ae3f247a9066ddb21b88003df562664c872ec5a62a0070'),
	(113, '2027-01-02 05:45:45.896111+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:45.896111Z","authenticated":false,"details":{"catalogue":"not_started@1","catalogue_digest":"37452ec4006702ba1a02824b2430284366e7e749968ad8c257a0f963a9155dd7","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:45.895253Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"37452ec4006702ba1a02824b2430284366e7e749968ad8c257a0f963a9155dd7","sheet":null}},"format":1,"index":113,"job":null}', '\xccf6a54049037359af94a7a597de0151c7d7628871d9986e036e463e4779e6370563218b7e4a395410a7390d28920861b3f552bd910be253670530243f3ab91e'),
	(119, '2027-01-02 05:45:46.043855+00', 'Bob', 'review.recorded', '6385c5da8b9c4bccb9d8b77792de1aa5', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:46.043855Z","authenticated":false,"details":{"at":"2027-01-02T05:45:46.040525Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: ECAR, ECUR, EFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"700e597cc812d913adcf6f3f78da62f1405c03c5dfa57b66ef10993d8879047c","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":119,"job":"6385c5da8b9c4bccb9d8b77792de1aa5"}', '\x1750b84547203ffe4cb28c64761839c26e88a392aebb7cd8f88e82a52a3550ec421543e515e0c5b724ac915fb1dfb800714a9789135bf6f4f796db009257a17240048659e4d10511007d9f2dff6894f9bbd6b6acce69056622be9b00fa2450880d87792296a5e7710df7ef2337f413821b5227f2ac606dbf0332257776ed834c'),
	(123, '2027-01-02 05:45:46.639754+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:46.639754Z","authenticated":false,"details":{"catalogue":"wrong@1","catalogue_digest":"76a2ddfdb19347e3efa45984046803a8596dd7df27b79215483c827dbca3256d","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:46.638658Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"76a2ddfdb19347e3efa45984046803a8596dd7df27b79215483c827dbca3256d","sheet":null}},"format":1,"index":123,"job":null}', '\xd42f8e444ab32e3db23d3a9504eabf97c2d701f99c6afbbc1b689aad3bd81165f6a5b5acb5ff3a858374bbbcc1bd106d51be59e9579ddef74b6730968d7c8b643c3497b02c1d6c790b5dd4a8aff6a5d3a9a42abd887d823d5bbfba0bff725a1d'),
	(129, '2027-01-02 05:45:46.860413+00', 'Bob', 'review.recorded', '0b156431ebff487397f5c0afb8949e3a', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:46.860413Z","authenticated":false,"details":{"at":"2027-01-02T05:45:46.856978Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: FCAR, FCUR, FFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"c976eabdba93aba216009f4acc2da93067bef2fb6f6b921c3efd12a9350795e5","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":129,"job":"0b156431ebff487397f5c0afb8949e3a"}', '\xd75c9207a43612b7bfb6e58ef81e6d2baa2995f1141f659b602905a00c2efbf6f3b19399cca2743194a805eed745d8bbc11e63367b6e187ba7ad03de769ec48f'),
	(132, '2027-01-02 05:45:47.04096+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:47.040960Z","authenticated":false,"details":{"catalogue":"unproved@1","catalogue_digest":"156f1f8e5abf1df4c67216eecc25437cc0bcb5346e44dc9d866b8cd582a52f03","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:47.038464Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"156f1f8e5abf1df4c67216eecc25437cc0bcb5346e44dc9d866b8cd582a52f03","sheet":null}},"format":1,"index":132,"job":null}', '\x3c0fcb135187c285f32570510255bfb762551844eb3130302298bb178d8fc7f7'),
	(138, '2027-01-02 05:45:47.196458+00', 'Bob', 'review.recorded', 'b480b1bf912c4c0f97d1c26e71d3dc17', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:47.196458Z","authenticated":false,"details":{"at":"2027-01-02T05:45:47.195087Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: GCAR, GCUR, GFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"d914a46e1cd2f5bda81f3d044d949860b7bfd8cd3958ee98e391a5893e622f61","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":138,"job":"b480b1bf912c4c0f97d1c26e71d3dc17"}', '\x0ef70e30c221133b0b134baab8b685a3f4c9c49aedafe0f90cb52fa137527823'),
	(111, '2027-01-02 05:45:45.795436+00', 'ada', 'runbook.made', '7d9f668ca89e4c04bf6861bdc8676474', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:45.795436Z","authenticated":false,"details":{"accounts_sha256":"b28141ad958b62dc92bb2f81acabbcc9cbec8ad9d1d612ec39a36a75beb8b7b8","assign_sha256":null,"assignments_digest":null,"batch":null,"column":null,"dialect":null,"draft":false,"files":{"README.md":"07e2cfb0d42aa1bb2c3581ff812a8fe284868b4f825f26e333944bda51ce46a4","undo-001.csv":"119ed865dc97eec8ddd1b1a2fc7378bb758de58cf92fd7dccc6969bdb3a73783","undo-002.csv":"630bb04c337234797665205fbc3fa7434111c89ac0f663efef6d4d01439c4eb0","undo-003.csv":"63e69a0dab1f6a00cb8c0f57619d7792cba74249e23cc147013f4fb7da96c403","undo-004.csv":"aab666ddaf280037fb471e7a8a8f22d3a858c5877ead942b74f2148ed71511a3","undo-005.csv":"66e626bfd0b798c566347de35fe0f241f2689d45cbf028eec7d646451e2b2a26","wave-001.csv":"545fd53e389f86c3649630fbab6b490998f663a1ddb5638b465666fb6feb347b","wave-002.csv":"dae5c62f8839f19fa068fc1c09f583547123a77cfb7132b0d600e51a95d851a8","wave-003.csv":"fe2bca2f55e0f7001365bb32403dbf8852dbf5a094c9e90458b18f291e44bed1","wave-004.csv":"1493cd966db9919d51bed6f9a72d317bd21061f6abaa1fc706d573fa8fb90a30","wave-005.csv":"b86e219241c1dbdda91cd829ccb05096258bf8c0e247f65695b8e4ac060405b6"},"key":null,"left_out":0,"on_old_codes":4,"pilot_sha256":null,"plan_digest":"1a780ef5cbaec444977999bd1e6c1f35b41e0f5888a10ee8a1bf2e611c9fd640","table":null,"target":"accounts","waves":5},"format":1,"index":111,"job":"7d9f668ca89e4c04bf6861bdc8676474"}', '\x50d37d8f338c23246e98400f9567335a153efd0f15c0874b8e7ff6f9ea7ce9506e1abdd67e22c54f91349c8b61ee21a33f3e6523b2efe26324a1b6890544d8d320d1b62d7b734735227de8ab92b4e6d2ce6e2448fa52937ca6b99abe1d7443fc1ac875ce7c325f701b78b627d1970e010f98b3ccdadddce73efc9a026c2345908239e5901123beebb6bc5d713c34711d3e1487aef9450983d495af9455158586'),
	(112, '2027-01-02 05:45:45.884145+00', 'ada', 'plan.reconciled', '7d9f668ca89e4c04bf6861bdc8676474', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:45.884145Z","authenticated":false,"details":{"added":0,"after_sha256":"c184942073ea423c6505bd76a6dc1d4a2fd6a32cccc65d0539effcc18dc1e4a3","assign_sha256":null,"assignments_digest":null,"at_step":{"1":1},"before_sha256":"b28141ad958b62dc92bb2f81acabbcc9cbec8ad9d1d612ec39a36a75beb8b7b8","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":1,"missing":0,"moved":3,"not_moved":0,"ok":false,"on_old_codes":4,"plan_digest":"1a780ef5cbaec444977999bd1e6c1f35b41e0f5888a10ee8a1bf2e611c9fd640","rehearsal":false,"state":"in_progress","target":"accounts","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":1},"format":1,"index":112,"job":"7d9f668ca89e4c04bf6861bdc8676474"}', '\xd06c5e3f0b14e0e4912f55daae9a06f62d7869afc6353c39457da61344e75c3b'),
	(114, '2027-01-02 05:45:45.90726+00', 'ada', 'job.submitted', '6385c5da8b9c4bccb9d8b77792de1aa5', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:45.907260Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"not_started@1","catalogue_digest":"37452ec4006702ba1a02824b2430284366e7e749968ad8c257a0f963a9155dd7","follows":null,"input_digest":"cccac34b4973f804ff72d96c99aa5c7eff811bc8294aa9e90c4f402c25962295","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"4a502d0b1fdd0130e28e7471419c2375003ee1b4cb3622f15ec16d825698fd27","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:45.903567Z","submitted_by":"ada","ticket":null,"title":null,"total":3},"format":1,"index":114,"job":"6385c5da8b9c4bccb9d8b77792de1aa5"}', '\x546a2250c25763afaa6cc42452d88c37557ef9d594d32d140292f01ddba6bb3a'),
	(115, '2027-01-02 05:45:45.920466+00', 'worker:example:5547', 'job.started', '6385c5da8b9c4bccb9d8b77792de1aa5', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:45.920466Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:45.919517Z"},"format":1,"index":115,"job":"6385c5da8b9c4bccb9d8b77792de1aa5"}', '\x0023e0c06999ee2b0728ec3f54d4e8f584e966d5195cf5c890cc12ed98446b19d2a6edcdf368745cf35da067039e983eec8f7a7eac7ba2d8dec21c6a624eb692bb26decd10e08ed431e92949cafc14cd3556f600d96a90da0ade0978bb58611e'),
	(116, '2027-01-02 05:45:45.938297+00', 'worker:example:5547', 'chunk.solved', '6385c5da8b9c4bccb9d8b77792de1aa5', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:45.938297Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"e31a52d9e697f13d2fb3a7e6c518b82206ef3ab6a1256ff578e9776239835a42","last_row":2,"results_digest":"2c6e34160c71c7aedcca61620c422c7b93911b051704ea08759b90f4aa98f8c4","solver":1},"format":1,"index":116,"job":"6385c5da8b9c4bccb9d8b77792de1aa5"}', '\x14d3d562c6f6d6709c06ecdd9f7ec6f61fc3a86068603df899f7bb29f2609068'),
	(117, '2027-01-02 05:45:45.96134+00', 'worker:example:5547', 'chunk.solved', '6385c5da8b9c4bccb9d8b77792de1aa5', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:45.961340Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":3,"last_row":3,"results_digest":"03840ef955a6415a7a91472c4288a8a2e0ea4c30689fc5fb2d599199ebb4f807","solver":1},"format":1,"index":117,"job":"6385c5da8b9c4bccb9d8b77792de1aa5"}', '\x7122db7dde3bad55c9b2dd8d430ad8486f4d9e21b3f873b6bcfa34887c7f43d4a904d3703f2f96dcbda9ce8c16ef2ce8e4b7da0d00fd818f95ee7c7d0a64bdfa'),
	(118, '2027-01-02 05:45:45.96134+00', 'worker:example:5547', 'job.succeeded', '6385c5da8b9c4bccb9d8b77792de1aa5', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:45.961340Z","authenticated":false,"details":{"codes_digest":"d601355d90ae12531642d85c594ed3340f316a8e3881967566e34e7d73db1530","finished_at":"2027-01-02T05:45:45.960219Z","plan_digest":"700e597cc812d913adcf6f3f78da62f1405c03c5dfa57b66ef10993d8879047c","results_digest":"589c241ce4807489f35446a4e93bdcc4b0aa09939524c0c41a0c05c3b7deb588","summary":{"collisions":1,"findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: ECAR, ECUR, EFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"steps":{"3":2,"5":1},"top_collisions":[{"chains":2,"code":"ESAN","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":118,"job":"6385c5da8b9c4bccb9d8b77792de1aa5"}', '\x6b5f0f6c0331f8c682f94237f17925db12de9c0c631599a79595a9b8ad4b0371'),
	(120, '2027-01-02 05:45:46.426355+00', 'ada', 'runbook.made', '6385c5da8b9c4bccb9d8b77792de1aa5', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:46.426355Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":null,"column":"product","dialect":"sqlite","draft":false,"files":{"README.md":"8cb581a40f594545846196f6737931dc0af34ace8905a501ae2e4ff6a4737d1d","accept.sql":"4a19f77bb3ad4d60c2af0d9f7b91bd99a2594fbb86e0d26b40b8bf14d9b1ec55","catch-up.sql":"457aab055bcf52848b2d3d7c14bd3374709336dec01d6c59ad75406df45ae159","cleanup.sql":"2db5b438a45f0ff37c108ce43f8931cd485f16f4350987a1cf1fdf1e30993cd9","prepare.sql":"570958857f1d5695b44d14619ca02566a4d77d4fc1c68e597fa191a2cdd98535","run.sh":"47bce37b42889e4c4873508b73c795d3b22e69195035478f97d2b6fc46573d43","status.sql":"4a0865a5f270345132db75d67006a6d833ef0bb76cb5191733564928635a4d9d","undo-001.sql":"34e61044cd55fd1c8c188bc39b82195598d356d3b8638ed11349940b934b60e9","undo-002.sql":"705d5e0b1d919b706396ad0ba38a240d9e5f5fbc8d7d7f34d63cf874301c4b80","undo-003.sql":"178319e9483838e0b1f95490dd60d12001a3857fe2a1aedf204fb40f6ed47c17","undo-004.sql":"fa2aca633f4f15f810d762b5f65f33843cb5db1b282329892e232b343c0bb5b0","undo-005.sql":"97cce6d9a2623d99804e8d2250bef7d11fc67e735d3e375776d08ececb99dc41","verify.sql":"2c67ef5f529d2837364dcf6dafd3f5ac67ceef2918d1998fed7224621f2e1429","wave-001.sql":"bd9e4fb89837c0981e9240888a02829652f2f9dcdff6663cc81867f5fd43fffb","wave-002.sql":"7573ca99be9ee1c31e4756a74e503bd326c30fa781fbfd75c052f08fb08baee2","wave-003.sql":"24817dec2f44c9c838d1fa67134e1698354d009af96fcb2d236ff68a0b76f7e2","wave-004.sql":"558dc385e8072d2e450caa8b3551771a19795846a6dee0761a477fc4c0d18cb5","wave-005.sql":"aabe1dfaa93fd5c76daad95bc95132e9e4a1636c3a81e35265e956c37b41bfa2"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"700e597cc812d913adcf6f3f78da62f1405c03c5dfa57b66ef10993d8879047c","table":"accounts","target":"accounts.product","waves":5},"format":1,"index":120,"job":"6385c5da8b9c4bccb9d8b77792de1aa5"}', '\xc108deb6edd2cedbc9b5d5473ad0b9059aa94a10260d414f4b75fbd7e5e2e82a'),
	(121, '2027-01-02 05:45:46.504175+00', 'ada', 'plan.reconciled', '6385c5da8b9c4bccb9d8b77792de1aa5', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:46.504175Z","authenticated":false,"details":{"added":0,"after_sha256":"78fc1e26cae212ada312218ffb20d913251011ff9b5aa85bad334c30e590f754","assign_sha256":null,"assignments_digest":null,"at_step":{"1":1},"before_sha256":"733c46149f34363a0244339ab9dee9227bf36f89d937135cc6ae049af037e962","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":1,"missing":0,"moved":3,"not_moved":0,"ok":false,"on_old_codes":4,"plan_digest":"700e597cc812d913adcf6f3f78da62f1405c03c5dfa57b66ef10993d8879047c","rehearsal":false,"state":"in_progress","target":"accounts.product","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":1},"format":1,"index":121,"job":"6385c5da8b9c4bccb9d8b77792de1aa5"}', '\xc4c9e18b6680e216a24bbbc707faa2f6bb538eee1dc3ff15d3453494af4b029446360917672b5f4efec7679998aee43b1384e5e017dfb155590b36bfc9d497bd'),
	(161, '2027-01-02 05:45:48.569738+00', 'worker:example:5547', 'job.started', '06999149facf4e49ba4fb79ef30511c3', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:48.569738Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:48.567963Z"},"format":1,"index":161,"job":"06999149facf4e49ba4fb79ef30511c3"}', '\xf2661337dde8580be0ae661faec0fde46b1331d7a9b61255c9e3a2991ecaf44d9ae176062e287a7199f781e55883078affafa00d5b39aabd3434ec8d70701cb7'),
	(124, '2027-01-02 05:45:46.654122+00', 'ada', 'job.submitted', '0b156431ebff487397f5c0afb8949e3a', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:46.654122Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"wrong@1","catalogue_digest":"76a2ddfdb19347e3efa45984046803a8596dd7df27b79215483c827dbca3256d","follows":null,"input_digest":"06208b167f07fbfe57781cb6dc63b5f1d41a558a7f872cb1130afde07d78ce87","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"f231bb0b46cd1f2cb624d94b340be9acf59988963f79201da9dc08bfe2a1b04e","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:46.646992Z","submitted_by":"ada","ticket":null,"title":null,"total":3},"format":1,"index":124,"job":"0b156431ebff487397f5c0afb8949e3a"}', '\x58796ec2448c07dc437cac4e8cdc5f4e637717b2ff19896a9aeb9afd79716db8'),
	(125, '2027-01-02 05:45:46.663864+00', 'worker:example:5547', 'job.started', '0b156431ebff487397f5c0afb8949e3a', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:46.663864Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:46.662520Z"},"format":1,"index":125,"job":"0b156431ebff487397f5c0afb8949e3a"}', '\x54ecb4b6b96b588343b3a06feca8154b1a5490208cb5ad160d034f3cbd7b44f847bbbb26d7f44a477fb9c8b3a99337e8cc1f929c10b31236c26c5eeceefd94af'),
	(126, '2027-01-02 05:45:46.703965+00', 'worker:example:5547', 'chunk.solved', '0b156431ebff487397f5c0afb8949e3a', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:46.703965Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"e31a52d9e697f13d2fb3a7e6c518b82206ef3ab6a1256ff578e9776239835a42","last_row":2,"results_digest":"267c826d137a6936ffb2a063db06e669ac47cbcfddf0376c68df1c623ad91a0d","solver":1},"format":1,"index":126,"job":"0b156431ebff487397f5c0afb8949e3a"}', '\x799c6d1b2119ac99dec40b406d41daacc2df516ca0f14d7dc8550dd29e01d22b'),
	(127, '2027-01-02 05:45:46.742859+00', 'worker:example:5547', 'chunk.solved', '0b156431ebff487397f5c0afb8949e3a', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:46.742859Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":3,"last_row":3,"results_digest":"3a7e9ea00124250af85ee82394cc8169c4069b405c9a5a005e91db88a8603175","solver":1},"format":1,"index":127,"job":"0b156431ebff487397f5c0afb8949e3a"}', '\xc01613373ffaf8acfe2f6819e45fea8dc92f5f9d32a69571e044287d98c46c9c1f0f9300256e545ad75289f5d9ef2f4600cae00089681c3cbe5e9e002423b4c52fee7ab2d09ec93ec01bc9cf880bc50b4fd19ccd2fd8a35e45f4f638e6103bce5dc0546b767289dde3f7c2660c45100e964c4840664e6b25e49f14eb15c8c824d7991d2beb7872b70e5cc3c5b6213f13639b40cdd57d6b04712fe77044d2ea84aee42fa7e9b19d82f46187e64fd8e76c7f4a9f73c517e2a9ff89797f8daedf60c403dc5893b4132e7c56b7ade2b77f683c3fe61756fb675bc79c7ba93d06839b8b6fd97c6f8f4e51cd50923deb744c99cc9e76e7e16e701fc1552403070e4f6f'),
	(128, '2027-01-02 05:45:46.742859+00', 'worker:example:5547', 'job.succeeded', '0b156431ebff487397f5c0afb8949e3a', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:46.742859Z","authenticated":false,"details":{"codes_digest":"0b5cfd3d1ae875c0b142f0f9c8f10c3ff2688ce869023144a4d37dcd65debc2f","finished_at":"2027-01-02T05:45:46.738661Z","plan_digest":"c976eabdba93aba216009f4acc2da93067bef2fb6f6b921c3efd12a9350795e5","results_digest":"319d3852c0fddea30af27cbeee725eab9b5f7f7005a6614008d16aba48e6d2ca","summary":{"collisions":1,"findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: FCAR, FCUR, FFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"steps":{"3":2,"5":1},"top_collisions":[{"chains":2,"code":"FSAN","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":128,"job":"0b156431ebff487397f5c0afb8949e3a"}', '\x3cbe73a4e95f18635e411ac48f2f4e748e2e4aca6adbe485d297295bd57d2ed9'),
	(130, '2027-01-02 05:45:46.944236+00', 'ada', 'runbook.made', '0b156431ebff487397f5c0afb8949e3a', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:46.944236Z","authenticated":false,"details":{"accounts_sha256":"738d861d74d5aa55fe9e5583168b7766106c616c8504a916e30ecece8db6b0d0","assign_sha256":null,"assignments_digest":null,"batch":null,"column":null,"dialect":null,"draft":false,"files":{"README.md":"15fd51917c68ad8923a820b7e1e6fb2cd0c76154b4c2b33590af197630d64c53","undo-001.csv":"88d4574cb71b1c0dae0bc0b09f3e3da583f6550a74dbdb55d19120ee17245871","undo-002.csv":"61ebcfb0acdc68a1822f27f5b1ae68d1a0a9ed589bdaab3ea9bafe4ca3433a0b","undo-003.csv":"4b182a45fe61c2b621726d456e1e71fcdbc8cd955672181c81588e36d088c255","undo-004.csv":"b810bac588e1858201dcfb969058974327e8d0e41400b8ed061882ca458b62a6","undo-005.csv":"d1606f643f5d05e999c15260deb560c93a4ea2e504fc84a180325fe99c7196ef","wave-001.csv":"6416c1c46760e0bb70b436530f4dbccc564e6c093d1cea4c1ec6afc9332e6b49","wave-002.csv":"2077f33c5426d9ef6a1d90d54c2ac9000a21635d5fb2566acecab8da1078b4cc","wave-003.csv":"8b59ea67fcecb22b3b742b50bb629b57efd670b84196ac22904d56c701e40ce9","wave-004.csv":"df3d00cf123f6edb88707dff389cd5014eb97d94716beeae7d9bfbed8dc01691","wave-005.csv":"c3ca64d713421df9251a76cec12152001384dbc03581496f7a7ea8138ec6e2dc"},"key":null,"left_out":0,"on_old_codes":4,"pilot_sha256":null,"plan_digest":"c976eabdba93aba216009f4acc2da93067bef2fb6f6b921c3efd12a9350795e5","table":null,"target":"accounts","waves":5},"format":1,"index":130,"job":"0b156431ebff487397f5c0afb8949e3a"}', '\x8f34696bb0fd8341116ffb071293a0408b10bebd1967fe6a4ef2d919efb25c8d'),
	(131, '2027-01-02 05:45:47.026869+00', 'ada', 'plan.reconciled', '0b156431ebff487397f5c0afb8949e3a', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:47.026869Z","authenticated":false,"details":{"added":0,"after_sha256":"77f464be9a3cbb09f7483e063bfc73073b6e6e0a15ea1c0323bf6a3362e29464","assign_sha256":null,"assignments_digest":null,"at_step":{},"before_sha256":"738d861d74d5aa55fe9e5583168b7766106c616c8504a916e30ecece8db6b0d0","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":3,"not_moved":0,"ok":false,"on_old_codes":4,"plan_digest":"c976eabdba93aba216009f4acc2da93067bef2fb6f6b921c3efd12a9350795e5","rehearsal":false,"state":"wrong","target":"accounts","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":1},"format":1,"index":131,"job":"0b156431ebff487397f5c0afb8949e3a"}', '\x686072ea83a58568afe41740b0047037ad5330544223665928b2af1eeae7b8344a3834b4d859021d92150f7bd38e4498a6fd51297cf2b81bd1b17483d673b6738105a1edc2c732f802e5f3828358583b684d3ccf0f0091a89af214efa5f356a3'),
	(133, '2027-01-02 05:45:47.057451+00', 'ada', 'job.submitted', 'b480b1bf912c4c0f97d1c26e71d3dc17', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:47.057451Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"unproved@1","catalogue_digest":"156f1f8e5abf1df4c67216eecc25437cc0bcb5346e44dc9d866b8cd582a52f03","follows":null,"input_digest":"2ca63070411ba00534980db6d1d982edcf67d83db9b38aab448173cff11edba2","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"71d9292792ea1071469849754365ff22ac7e6e37f53e84e0a768baa0628b6055","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:47.049515Z","submitted_by":"ada","ticket":null,"title":null,"total":3},"format":1,"index":133,"job":"b480b1bf912c4c0f97d1c26e71d3dc17"}', '\xdd5891a850ef5b3c5ed4a173c6b2569062110642a74784ac1fa5f5541166a3bbe762c1f21bfa79b3eefdda109a3e6a0ef6e17ba659500d2e190a2dfbeb9a112e'),
	(134, '2027-01-02 05:45:47.072265+00', 'worker:example:5547', 'job.started', 'b480b1bf912c4c0f97d1c26e71d3dc17', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:47.072265Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:47.071296Z"},"format":1,"index":134,"job":"b480b1bf912c4c0f97d1c26e71d3dc17"}', '\x565af2e7ec151c2a6bc8da09963fcfa17ee4133a171de5c8c27dcde79c570c29'),
	(135, '2027-01-02 05:45:47.093668+00', 'worker:example:5547', 'chunk.solved', 'b480b1bf912c4c0f97d1c26e71d3dc17', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:47.093668Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"e31a52d9e697f13d2fb3a7e6c518b82206ef3ab6a1256ff578e9776239835a42","last_row":2,"results_digest":"cfc7198c81398b95813dc77aad23d9500bafc142e2c7c24d4c33bc92cf9970d5","solver":1},"format":1,"index":135,"job":"b480b1bf912c4c0f97d1c26e71d3dc17"}', '\xa78839b4adc7f9e7dc6daafac288606879babed211cbfdc2e653411367d95d53967386328d332479a96432c001d97705706892bf74e0f066aeb34f12d494b85f187f1161c986bdb345822dcb946b0bb73143f038788d75c295b04d76b0e294cc5d8e48c1854a08fe23a5ba39c4258c6e2607c5d992cf111347636a4f49c86ca3'),
	(136, '2027-01-02 05:45:47.108237+00', 'worker:example:5547', 'chunk.solved', 'b480b1bf912c4c0f97d1c26e71d3dc17', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:47.108237Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":3,"last_row":3,"results_digest":"2a680a71bf43437def1864a9c94c41b25f1f1d2b9a0450579b1988ad71ab4eee","solver":1},"format":1,"index":136,"job":"b480b1bf912c4c0f97d1c26e71d3dc17"}', '\x2aa63c5d666aa224f146989c51a590481272dfb070464f3ef4ea20574412841e'),
	(137, '2027-01-02 05:45:47.108237+00', 'worker:example:5547', 'job.succeeded', 'b480b1bf912c4c0f97d1c26e71d3dc17', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:47.108237Z","authenticated":false,"details":{"codes_digest":"6c8e32dc7480cf5b480a58959ffc9eac54816bd07918adbd72c19366eebd2c2e","finished_at":"2027-01-02T05:45:47.106935Z","plan_digest":"d914a46e1cd2f5bda81f3d044d949860b7bfd8cd3958ee98e391a5893e622f61","results_digest":"980b3b53717d29f2b9a0da73463737fa9bdae7ecd1e6f0eb988bc1d5c641dd46","summary":{"collisions":1,"findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: GCAR, GCUR, GFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"steps":{"3":2,"5":1},"top_collisions":[{"chains":2,"code":"GSAN","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":137,"job":"b480b1bf912c4c0f97d1c26e71d3dc17"}', '\xf5fa519d7b1099f6a7afc66e0178c3c05d42dbb41f81e9e8439e890a638c2eb1aeeef83746172cc5605e958dd2bac5726ee830ce9d414db1f2ca32f99bc696b3'),
	(139, '2027-01-02 05:45:47.624138+00', 'ada', 'runbook.made', 'b480b1bf912c4c0f97d1c26e71d3dc17', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:47.624138Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":null,"column":"product","dialect":"sqlite","draft":false,"files":{"README.md":"348faec54482698803cae872c0619ae6dc99422efb4dde2a063df5eccdd17069","accept.sql":"e9a17f53043a33ca494640e8ac4c20261bee4aede36c58aa34e901a241893b22","catch-up.sql":"8498002ecb4440e4aa15d1e0e906f00ee2ef501dac98ccfc30029e0ef44bf5f0","cleanup.sql":"58bfdec9b5045887858d3f3176265f84fc17391259afbbcfa32d3c058f1b7ba5","prepare.sql":"e7080fb4d9378340f3f4de75adc31fb341d509c910b07f047df9998cc233dcea","run.sh":"c266fd4a05133c23d75632ed6bf5c54f258ceeb962aea914ec7d80955908cccb","status.sql":"def6a2041113c4e08e86b98435dbca8c3294e7a4b63fe7d7dcd0bda96dac32dd","undo-001.sql":"0a21569f5eeb6444243e55fa07ab4bb58692d44849b79f5be237d2c68089ac16","undo-002.sql":"eaa944d5cad72b5823ffe56d251dbcc7ba889d1baabb4e94b492815bb390d484","undo-003.sql":"cf36f04c052c3746cfcee5ca3ffcbeacbc5a8c5e25d73ad5bde990d58e93ecd5","undo-004.sql":"51d602d46b7a0e38a4903296dd5d5eefb38ccf18b399a69d5630575e0473b379","undo-005.sql":"05a1ce0902cbd2694ed8de795238cfe3a023df6ddc4995fa960b8d80031fee98","verify.sql":"8e19091d299ed996aaa992c7b6aea1e7c84fa05811c60298f22cb62d21bd5c18","wave-001.sql":"c43c7485f9b4648edceced6fb5633f985404fff977e2c2c05c54940bc1d6539a","wave-002.sql":"94b6a9048a192791c3b3072100d7414f48dfd3929c3b13dd7add09bc35c8abcc","wave-003.sql":"132a4f34849cf79260995c03a243733afb5b1029f3330787eaacb486e415e33d","wave-004.sql":"865b965489ea5273cceb02d4a1918cddbde47fa6714f97b419f8692dc476a008","wave-005.sql":"7084d2a933d3d6f9b6eb3cf599c47b80de1ac4f7fec8ada0f876ca7b5d0eec9e"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"d914a46e1cd2f5bda81f3d044d949860b7bfd8cd3958ee98e391a5893e622f61","table":"accounts","target":"accounts.product","waves":5},"format":1,"index":139,"job":"b480b1bf912c4c0f97d1c26e71d3dc17"}', '\x01a10f4a9c7781b78846847fb11551f91715ba3dc479160b8e7a8000d08c77bcdac34fd1c2ddf66336da4d0d5e043e81f598d28d199f4bda02bb06c1b096b464d3e7d49eb2aae71b6cccce275c48892d8fc01aed6556b0068ca587478c864f6c'),
	(140, '2027-01-02 05:45:47.727173+00', 'ada', 'plan.reconciled', 'b480b1bf912c4c0f97d1c26e71d3dc17', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:47.727173Z","authenticated":false,"details":{"added":0,"after_sha256":"bce15e7fcbad51d87ce5fb9779fe13754167feed134025cc8fce3a6d50163456","assign_sha256":null,"assignments_digest":null,"at_step":{"1":1},"before_sha256":"3fea1c29ba2e6acee6782334c2004017f3876deff6a120430d869cba005bae7f","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":1,"missing":0,"moved":3,"not_moved":0,"ok":false,"on_old_codes":4,"plan_digest":"d914a46e1cd2f5bda81f3d044d949860b7bfd8cd3958ee98e391a5893e622f61","rehearsal":false,"state":"in_progress","target":"accounts.product","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":1},"format":1,"index":140,"job":"b480b1bf912c4c0f97d1c26e71d3dc17"}', '\x7cc5d76e3f7caeb8de1c4e91daed311d5cfc74afcaa2a81f00939850ab616e25'),
	(141, '2027-01-02 05:45:47.810269+00', 'ada', 'plan.reconciled', 'b480b1bf912c4c0f97d1c26e71d3dc17', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:47.810269Z","authenticated":false,"details":{"added":0,"after_sha256":"7923d14c6a874cb1739ba293be6c648390044bf3c1cbc9dd4b384bf187490c77","assign_sha256":null,"assignments_digest":null,"at_step":{},"before_sha256":"bce15e7fcbad51d87ce5fb9779fe13754167feed134025cc8fce3a6d50163456","counted":false,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":0,"not_moved":0,"ok":false,"on_old_codes":0,"plan_digest":"d914a46e1cd2f5bda81f3d044d949860b7bfd8cd3958ee98e391a5893e622f61","rehearsal":false,"state":"unproved","target":"accounts.product","to_move":0,"unproved":["No account of the earlier extract is to move. Check that it was saved before the work, and that the right column was read.","The earlier extract has 0 accounts on old codes, and that of the last reconciliation had 4. Give the extract that was saved before the work began. If that number was wrong, have a reviewer abandon the target first."],"untouched":5,"warnings":["No account is on a code that the plan moves. Check the extract and its columns."],"wrong":1},"format":1,"index":141,"job":"b480b1bf912c4c0f97d1c26e71d3dc17"}', '\x6b31318df899b7286ed8f9b44e6d304fabe81a63f23a02aae0a95e0cfd75882507ea96e2473189ef059de25084670c9141cf6f924b3fcaec057efee5415f6abb'),
	(143, '2027-01-02 05:45:47.845571+00', 'ada', 'job.submitted', '8690b6bd705c4dbf9ca4ec4167e2e5f0', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:47.845571Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"rehearsal@1","catalogue_digest":"11e64b275b3334278731cda91ed2de4d8c7e804d6dd337a2f232f7d502aefe76","follows":null,"input_digest":"3d9674a67fbdc8005807ac27b1d77369d0efb05ce55f4212e0e28aca4ab07361","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"accbfebf24247f5ccabda61bedf2a335d4ec935820417c63b81b203d23eb2f8b","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:47.841457Z","submitted_by":"ada","ticket":null,"title":null,"total":3},"format":1,"index":143,"job":"8690b6bd705c4dbf9ca4ec4167e2e5f0"}', '\x29901cc88720e3a140cc66a62d324aaba106b254ecd58a77bd1c48447a2a3c5455beeaf9f936af885e6f617474c3616e064f6a184b188d44038d12c53e03ab81356ea4da671898dbffe83e98e50993c3b7ffd307b0464d9e5bf0cd111dce162c8a4b52f41bcd95ce56e5ba2e7c149a8f0bb00a249e807cae403553aeb4d0a87b54cf05d70756d1ea219d5cfd442a1895d0cd49005d094f6d08856b562ea503d0'),
	(144, '2027-01-02 05:45:47.854455+00', 'worker:example:5547', 'job.started', '8690b6bd705c4dbf9ca4ec4167e2e5f0', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:47.854455Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:47.853582Z"},"format":1,"index":144,"job":"8690b6bd705c4dbf9ca4ec4167e2e5f0"}', '\xf84a30921e6571530499e8a8360fa5092b4ef099b5419a0ae1df38ee5e0996ca'),
	(145, '2027-01-02 05:45:47.895039+00', 'worker:example:5547', 'chunk.solved', '8690b6bd705c4dbf9ca4ec4167e2e5f0', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:47.895039Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"e31a52d9e697f13d2fb3a7e6c518b82206ef3ab6a1256ff578e9776239835a42","last_row":2,"results_digest":"eabd413a626240747f8a52de0311bc814d3dd5186e72c4a6b44bebe5977474c7","solver":1},"format":1,"index":145,"job":"8690b6bd705c4dbf9ca4ec4167e2e5f0"}', '\x3d5ed5b38a14981f9f6e568c6412913be2369d3c214f2975f4a660753dc59982f2209e0d0bc6bab0b998210f223fffea6ebfccd465dc26736c95c09689ee6314'),
	(146, '2027-01-02 05:45:47.92078+00', 'worker:example:5547', 'chunk.solved', '8690b6bd705c4dbf9ca4ec4167e2e5f0', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:47.920780Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":3,"last_row":3,"results_digest":"c606fd290eebcbe5fb3de899d3f53b9adeea5152640e6386a56735bfb9204a5c","solver":1},"format":1,"index":146,"job":"8690b6bd705c4dbf9ca4ec4167e2e5f0"}', '\x16ec259ef55b054550d2c9f4a190f2162b96afb25e8c01474e4f28fd988f4e7e'),
	(142, '2027-01-02 05:45:47.830322+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:47.830322Z","authenticated":false,"details":{"catalogue":"rehearsal@1","catalogue_digest":"11e64b275b3334278731cda91ed2de4d8c7e804d6dd337a2f232f7d502aefe76","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:47.829433Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"11e64b275b3334278731cda91ed2de4d8c7e804d6dd337a2f232f7d502aefe76","sheet":null}},"format":1,"index":142,"job":null}', '\xde95b0a73333ff28a32410f912716f2e3606434fe7029bb2b53c3de022695f94'),
	(148, '2027-01-02 05:45:47.986224+00', 'Bob', 'review.recorded', '8690b6bd705c4dbf9ca4ec4167e2e5f0', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:47.986224Z","authenticated":false,"details":{"at":"2027-01-02T05:45:47.983253Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: HCAR, HCUR, HFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"482f811ca607c3568bb5bda9fb5bbdf6e8ad701d09b09369220c81030933f45a","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":148,"job":"8690b6bd705c4dbf9ca4ec4167e2e5f0"}', '\x24cfc92f16c3e45db40ef23819c60eee2ad8f137898a298184d2c822a40e0b6f'),
	(151, '2027-01-02 05:45:48.343796+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:48.343796Z","authenticated":false,"details":{"catalogue":"no_runbook@1","catalogue_digest":"9c9bb291f131aa87d23d2f11ffd1760d02af23c81f0970f0e391e25f5107e729","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:48.342974Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"9c9bb291f131aa87d23d2f11ffd1760d02af23c81f0970f0e391e25f5107e729","sheet":null}},"format":1,"index":151,"job":null}', '\x8421bfb1e24d6e26651cbbc7e84bdab80f3712301ff59c52f2594bf3715983324f0a8506422344e468ee4ecfe9d12f0d6cce016d3920dfb6ce197c03b79b81d8ac922cedc2cd4b69c302bbb5ecb0b75e02abc2d4da18ab6febd4b6b58affc46757ceec5cce6bd10826ad63a0a6a0b3aa583e28a3a78b635a5aab88f27c2ac99d'),
	(157, '2027-01-02 05:45:48.459018+00', 'Bob', 'review.recorded', '4319d435938844899a0b0d702411958d', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:48.459018Z","authenticated":false,"details":{"at":"2027-01-02T05:45:48.457629Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: ICAR, ICUR, IFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"b5dda0513414e36a561064b92818a982d8a9fb1fda577d031d93369baedcce3b","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":157,"job":"4319d435938844899a0b0d702411958d"}', '\xfa2d48d0dd14b5d083ddba0316dcdbacf7c58b6baa5cc3e014d442fb1ae6a77c3bca3753658b51214515ed9380d1922ac22a819a71c012cd2f9ed9eca649f924'),
	(159, '2027-01-02 05:45:48.552973+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:48.552973Z","authenticated":false,"details":{"catalogue":"approved_late@1","catalogue_digest":"5b9a601c93bf04b595c69b88e182a10c0e151a452ef7c7826b678e9b8ad51da8","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:48.552140Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"5b9a601c93bf04b595c69b88e182a10c0e151a452ef7c7826b678e9b8ad51da8","sheet":null}},"format":1,"index":159,"job":null}', '\x21213968f7a3262aec194c988a1fa405025cb569ac7abdb6606248e09acd6c34bf8cb2227ae12bed6d735a032db37df6f6b73dccb974a657f087b622aeb6605e1ef23e2cb7e309d8378a9105900f882aeb448f2b3c929b1fbe65b5398c476b8dc3f72a39149df0c8ffce9d8c6e7b43836c48780c3498213386b05924f86461f9ece8a67b03edec55b96fa0a14ab8604452ae527f497fece3468fad71cedd06d060b34f0115c82a98557a9724e5afb5565f1de38c642efdb90e0a33026e38ce34'),
	(166, '2027-01-02 05:45:48.739432+00', 'Bob', 'review.recorded', '06999149facf4e49ba4fb79ef30511c3', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:48.739432Z","authenticated":false,"details":{"at":"2027-01-02T05:45:48.737519Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval. The plan has not been approved, but its accounts have been moved.","rows":[]},{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: JCAR, JCUR, JFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"73a717b2b2df48f1d8b36d52a12b6790bfa953c7b0585e4ad46b47305d3f4cf6","reason":"It has been done already","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":166,"job":"06999149facf4e49ba4fb79ef30511c3"}', '\x0c97e0770e9bb316eb3a444ec133ee8423478393f36936285203c57718e5aa02'),
	(167, '2027-01-02 05:45:48.761671+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:48.761671Z","authenticated":false,"details":{"catalogue":"rejected_midway@1","catalogue_digest":"453d59e4e7be7f00f29011f1994fbc71559b1510ff72fc10d799a8d9d5d29a67","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:48.760844Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"453d59e4e7be7f00f29011f1994fbc71559b1510ff72fc10d799a8d9d5d29a67","sheet":null}},"format":1,"index":167,"job":null}', '\x92d13acb79f210e8cb13e005fb0f4b67ae847a92780111249ea69a21f5fd9ebda252815908b08698cef7fdbd3f7c424882af09dbfb4baa02771bac09780d34fc1dff465da732e2c47983123390bc9534380202b532fa94f4153a44191cf480999bb6aa52bc47b93d87934b37f649e4b0f77822b51ca1a0f1788dd5e57cef1bec'),
	(173, '2027-01-02 05:45:48.879959+00', 'Bob', 'review.recorded', '4cbf8b6805484e45acc75d9461293f57', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:48.879959Z","authenticated":false,"details":{"at":"2027-01-02T05:45:48.876522Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: KCAR, KCUR, KFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"0ce7f0ad07658518119da799fc3b40edb5722d1ce4e0ae3ec8cbabf898a66a2b","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":173,"job":"4cbf8b6805484e45acc75d9461293f57"}', '\xb2000ce8c80b8ad30a2817d9903d5fb0cef22cb84f4555112c3717df19411539ca1acd8454a581f539acc2eb88d32eba1658655ae49cfb2b9ee5fe2a690210fa'),
	(147, '2027-01-02 05:45:47.92078+00', 'worker:example:5547', 'job.succeeded', '8690b6bd705c4dbf9ca4ec4167e2e5f0', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:47.920780Z","authenticated":false,"details":{"codes_digest":"b9c7d22ac11a8ddc66013a041e8c6558566a375c6a2033c15c519f690ec2e4cc","finished_at":"2027-01-02T05:45:47.919654Z","plan_digest":"482f811ca607c3568bb5bda9fb5bbdf6e8ad701d09b09369220c81030933f45a","results_digest":"eadfcdcf95a7914b6660f4b71de78834c2b5985664c5af1b722b935c1e0d2e46","summary":{"collisions":1,"findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: HCAR, HCUR, HFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"steps":{"3":2,"5":1},"top_collisions":[{"chains":2,"code":"HSAN","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":147,"job":"8690b6bd705c4dbf9ca4ec4167e2e5f0"}', '\xbfe9f4e2b7ba0ea58abf7ff28c6c3cc1f6e66823c9d64064162d2bb7ef47e2eebbd88cb6f450857f6e8ed3f4d8b21af3e76297dea6764d7a61d99e87aba30753903f6fd3f6c0e3e138e9534eb507de2da09be994147408c5b70f9418e2451bc5'),
	(149, '2027-01-02 05:45:48.261893+00', 'ada', 'runbook.made', '8690b6bd705c4dbf9ca4ec4167e2e5f0', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:48.261893Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":null,"column":"product","dialect":"sqlite","draft":false,"files":{"README.md":"934ace12f565eeb6a411533f51c2a9e34824a066f12bb10d7603b4c81ce1f7e1","accept.sql":"f7c0d28709302bfec505629bf46f75305ead2ad7a7e5e8865ff8125e1f69f386","catch-up.sql":"59736691b4481f3ee8659f7bf38f799d3d708eaf4064605dcb0ca3856f962ce1","cleanup.sql":"719edc7a2b8ba375ac30722365ad3486f9a046c50dbf7a3e67de7d459d787a85","prepare.sql":"fff8778aebdba362018a1a832acd7564cf48abbda3d403c4ba383d4978fab285","run.sh":"1b34634ca8b667af5fbf17a602a0ab89f0e59619bbabfec0c473c9f3d6bbd652","status.sql":"c1838e5904923de193d39892858a602b8ba28b8bcbdc56c6ca48fa63bb74f272","undo-001.sql":"decce0d2de090831a5e91f2c2a53ce1a4aad0861098f4ace3da9597d2c5b3941","undo-002.sql":"bb5d367e895d16944f137406992ad3e4343618139ee766865f0dbfaf54dc6d87","undo-003.sql":"203603bec5a097db6b34a051e779dfa82c43db8c4c7c04ddeeb9d2670b76e00a","undo-004.sql":"da50007d07bb55ee8235b2e9f28751b73a5cb3e50b48a62b4f5be86fc5b7a31e","undo-005.sql":"9925623df3b12c41723f4add0b830cc5cbb29812f2780a5af3ef95c6847b54f3","verify.sql":"44f8c88083d9428931e1770b454c9c478ccc90ed8bcc13fac540457ed4cc9229","wave-001.sql":"6a687280a348494151fe24ed979fe5b6665f0cf07db548f07a4aa20e802d373b","wave-002.sql":"e64678ebe2c5e8ef07d8ae8c9af0cd3374f9f47403ff1aa6878401a2a999a392","wave-003.sql":"c592e139fcd1d6c71aa58392c943795f4ff13006e380c63072f5ca6603f222d4","wave-004.sql":"cdf608118a28b816fc4b5d0476963844dab3dd8e470f4af59c18a76faa35ada7","wave-005.sql":"0372df9dd86e71eeb984ebcbc2c35215fdc32cd22e1576cda1f3b49aba5660dd"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"482f811ca607c3568bb5bda9fb5bbdf6e8ad701d09b09369220c81030933f45a","table":"accounts","target":"accounts.product","waves":5},"format":1,"index":149,"job":"8690b6bd705c4dbf9ca4ec4167e2e5f0"}', '\x493f5f7e4e47cd6ae11c6dc081b99b2aebe6afa4526d6f7f81f34bb5bda0734c25fa8a7b6bb168213f98f717bccc4af4bf5684a2a74f8d0bac3add3abc8bb39e'),
	(150, '2027-01-02 05:45:48.335928+00', 'ada', 'plan.reconciled', '8690b6bd705c4dbf9ca4ec4167e2e5f0', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:48.335928Z","authenticated":false,"details":{"added":0,"after_sha256":"a11790b91033b6d66148cbde7e0d788c37edd28a30570a3b5011418ed333f6ac","assign_sha256":null,"assignments_digest":null,"at_step":{},"before_sha256":"5bb65ca9e3f67ec21c918da6f5052968681bae715a9762c6533634ac29630fdd","counted":false,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":4,"not_moved":0,"ok":true,"on_old_codes":4,"plan_digest":"482f811ca607c3568bb5bda9fb5bbdf6e8ad701d09b09369220c81030933f45a","rehearsal":true,"state":"applied","target":"accounts.product","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":0},"format":1,"index":150,"job":"8690b6bd705c4dbf9ca4ec4167e2e5f0"}', '\x6be606d41828fadbfe768fe6de10213976826ad505928dd8d7c0c1d5b42a1128'),
	(152, '2027-01-02 05:45:48.350809+00', 'ada', 'job.submitted', '4319d435938844899a0b0d702411958d', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:48.350809Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"no_runbook@1","catalogue_digest":"9c9bb291f131aa87d23d2f11ffd1760d02af23c81f0970f0e391e25f5107e729","follows":null,"input_digest":"a5fd90c01d38f20a4ed742c1cbca3f4236c5a5bc854d7602957bcb02a1ca001a","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"8792019eaba598752eaf8288f5394a2fc846ca333faf66b64e54d63bd73d8cb4","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:48.347576Z","submitted_by":"ada","ticket":null,"title":null,"total":3},"format":1,"index":152,"job":"4319d435938844899a0b0d702411958d"}', '\xd6b68c6f2503d87440722348e4d980f65e13cfedc5d072b3224ad8f863531229'),
	(153, '2027-01-02 05:45:48.356859+00', 'worker:example:5547', 'job.started', '4319d435938844899a0b0d702411958d', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:48.356859Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:48.355973Z"},"format":1,"index":153,"job":"4319d435938844899a0b0d702411958d"}', '\xb6c037a3f927f748007ba7e837fec979d5300cc499ad274bfee8d09b62f6928501330a2966ae6c94d2d47cce285c52cdf623ed2c8ee3807f33f50666bbefcd6a'),
	(154, '2027-01-02 05:45:48.367417+00', 'worker:example:5547', 'chunk.solved', '4319d435938844899a0b0d702411958d', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:48.367417Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"e31a52d9e697f13d2fb3a7e6c518b82206ef3ab6a1256ff578e9776239835a42","last_row":2,"results_digest":"155b0ac051229d25c1e2aa482487359fd222f2b7c87bfe49b342e4c73805e79d","solver":1},"format":1,"index":154,"job":"4319d435938844899a0b0d702411958d"}', '\x5aecafd6c4683b47bfdcd1dff630210248ed4e0bce18f67f5eb62dd30206fb4b'),
	(155, '2027-01-02 05:45:48.37967+00', 'worker:example:5547', 'chunk.solved', '4319d435938844899a0b0d702411958d', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:48.379670Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":3,"last_row":3,"results_digest":"fe3fd831e7a764201446723189a5f717bc5a24748e414123755eddf0c0b54aad","solver":1},"format":1,"index":155,"job":"4319d435938844899a0b0d702411958d"}', '\x8d774ce620e014e62f30371f8a4b3232c6fea5af30dddeff718b8ba4f8fd70cb2f30a6ba35cb7a0da32583ffbc1de3a0d2966bacc795846bedbe0ff653faf91d669df8d4a537a746c7ff3982c999781cf3c7314217d7397db70e6174fe6264b9'),
	(156, '2027-01-02 05:45:48.37967+00', 'worker:example:5547', 'job.succeeded', '4319d435938844899a0b0d702411958d', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:48.379670Z","authenticated":false,"details":{"codes_digest":"e33adfb420f5ea396e46e15a07d30ba877137cca40b2448fbf45f3830dda637c","finished_at":"2027-01-02T05:45:48.378574Z","plan_digest":"b5dda0513414e36a561064b92818a982d8a9fb1fda577d031d93369baedcce3b","results_digest":"7d063364395b79821836555eb9e8f8a1448dafc4cdf0bc9223209ecb5150121a","summary":{"collisions":1,"findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: ICAR, ICUR, IFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"steps":{"3":2,"5":1},"top_collisions":[{"chains":2,"code":"ISAN","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":156,"job":"4319d435938844899a0b0d702411958d"}', '\x24814c5d65e02f0e0c2649e4a9f036aebdde82699eb22a566c3c6ef6b6b5d14d'),
	(158, '2027-01-02 05:45:48.544979+00', 'ada', 'plan.reconciled', '4319d435938844899a0b0d702411958d', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:48.544979Z","authenticated":false,"details":{"added":0,"after_sha256":"192f4a4d8c2b4691bf2dfcb1b90a3d4183051143ba9d80f9e4d1cfa9adf6561d","assign_sha256":null,"assignments_digest":null,"at_step":{},"before_sha256":"5df10203de1f2a2e185b93ffabb83196902f025fda4b92c8158b0a451acadf63","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":4,"not_moved":0,"ok":true,"on_old_codes":4,"plan_digest":"b5dda0513414e36a561064b92818a982d8a9fb1fda577d031d93369baedcce3b","rehearsal":false,"state":"applied","target":"accounts","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":0},"format":1,"index":158,"job":"4319d435938844899a0b0d702411958d"}', '\xe69e2b68965d3274d9b1cd95833b6852689c33fe65b83d1fcaa308b56aaa1680'),
	(160, '2027-01-02 05:45:48.561611+00', 'ada', 'job.submitted', '06999149facf4e49ba4fb79ef30511c3', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:48.561611Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"approved_late@1","catalogue_digest":"5b9a601c93bf04b595c69b88e182a10c0e151a452ef7c7826b678e9b8ad51da8","follows":null,"input_digest":"b9d8a723d8b7fbb7021c801c655d67aeada3c31484341a2b2b9e72543c3ea57b","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"8fc5f8e5d0ebe7565a0570a84fc9aae768be46d2d2a68cdfe726bbc8eb5f2fba","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:48.557411Z","submitted_by":"ada","ticket":null,"title":null,"total":3},"format":1,"index":160,"job":"06999149facf4e49ba4fb79ef30511c3"}', '\xb26a159b7b4c14ce1d2874fb044076979a49792a8379060af5d8ebe0fb65b21a'),
	(164, '2027-01-02 05:45:48.604041+00', 'worker:example:5547', 'job.succeeded', '06999149facf4e49ba4fb79ef30511c3', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:48.604041Z","authenticated":false,"details":{"codes_digest":"8d2cb2e1139936d12e85a31166f0ef0f84c6acd8279754de90fd20ebf0afe7b7","finished_at":"2027-01-02T05:45:48.602450Z","plan_digest":"73a717b2b2df48f1d8b36d52a12b6790bfa953c7b0585e4ad46b47305d3f4cf6","results_digest":"91afa7bd8ea3b573e3d1345223c440717c19603ee85e4065fcb1b0849e7e75cf","summary":{"collisions":1,"findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: JCAR, JCUR, JFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"steps":{"3":2,"5":1},"top_collisions":[{"chains":2,"code":"JSAN","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":164,"job":"06999149facf4e49ba4fb79ef30511c3"}', '\x88292b79abe4c57a32ad3129f06d714698da92520b56d26dc60c56573c7219c6'),
	(165, '2027-01-02 05:45:48.680746+00', 'ada', 'plan.reconciled', '06999149facf4e49ba4fb79ef30511c3', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:48.680746Z","authenticated":false,"details":{"added":0,"after_sha256":"bcaf3bd000a2a775353f2855673a9f5be0c208178c3f46ee73e3f98af79c9a56","assign_sha256":null,"assignments_digest":null,"at_step":{},"before_sha256":"352858f3aa08428dab92a5db85bd454bbb735d5b9d8c2ad13ed120157c087797","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":4,"not_moved":0,"ok":true,"on_old_codes":4,"plan_digest":"73a717b2b2df48f1d8b36d52a12b6790bfa953c7b0585e4ad46b47305d3f4cf6","rehearsal":false,"state":"applied","target":"accounts","to_move":4,"unproved":[],"untouched":2,"warnings":["The plan awaits sign-off, and needs 1 more approval."],"wrong":0},"format":1,"index":165,"job":"06999149facf4e49ba4fb79ef30511c3"}', '\x9617c837bcd9ce22472c5d86f33fdea5e594bb835a841e367dd0f234e49daded5dd0d2f499f9b715867a64e679c4d973bbf38852e646eb757e3ee182af523d62'),
	(168, '2027-01-02 05:45:48.773049+00', 'ada', 'job.submitted', '4cbf8b6805484e45acc75d9461293f57', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:48.773049Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"rejected_midway@1","catalogue_digest":"453d59e4e7be7f00f29011f1994fbc71559b1510ff72fc10d799a8d9d5d29a67","follows":null,"input_digest":"ec84d0f47c95a00ea2b88eeb4279daae871e1fcc074cf972402ff3bdd0b03c72","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"81fe76d179dee0c2cb3a45f67fb1a7b3b66583a31a2aa87bd97d0f8c21bc5724","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:48.766564Z","submitted_by":"ada","ticket":null,"title":null,"total":3},"format":1,"index":168,"job":"4cbf8b6805484e45acc75d9461293f57"}', '\x8838b4b144163ce1048b37c6a2c3d02ad25ce6ec67fd4de1196025b39057ff3b'),
	(169, '2027-01-02 05:45:48.781757+00', 'worker:example:5547', 'job.started', '4cbf8b6805484e45acc75d9461293f57', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:48.781757Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:48.778220Z"},"format":1,"index":169,"job":"4cbf8b6805484e45acc75d9461293f57"}', '\x9cc85c8f42d672722cb040bd0fb8274aa1ab7c24868ea82e68a2a81113933e5f1491675a013fb611feb2e24fde4940c287b0fb0ecce9f995c5fbd29e6ddd40e5'),
	(170, '2027-01-02 05:45:48.795814+00', 'worker:example:5547', 'chunk.solved', '4cbf8b6805484e45acc75d9461293f57', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:48.795814Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"e31a52d9e697f13d2fb3a7e6c518b82206ef3ab6a1256ff578e9776239835a42","last_row":2,"results_digest":"30a4b11235f8a2d29f37fa973a19b95cb04a6790a80479a30abdce709de58f6c","solver":1},"format":1,"index":170,"job":"4cbf8b6805484e45acc75d9461293f57"}', '\x5d49577dcceeab01870ba86aa7b16165001a40de18cd8eecdff13d6fa7fa7c72'),
	(171, '2027-01-02 05:45:48.81126+00', 'worker:example:5547', 'chunk.solved', '4cbf8b6805484e45acc75d9461293f57', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:48.811260Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":3,"last_row":3,"results_digest":"978ff679b1070793e1f70c40e97be63a5142557804f4af15d31854ec7af7ae5c","solver":1},"format":1,"index":171,"job":"4cbf8b6805484e45acc75d9461293f57"}', '\x7a9e63fb771f02047b56da20b45f15d4947fddef4cff77a573253701e1a6702c1bebb18a43c2feaec85260fd17ba9c058ae978f077abb4fe8a21305395889a06616d9b70add05aef2920148df4a384121ed5e4027f770b06ce79acc202ffa26f'),
	(172, '2027-01-02 05:45:48.81126+00', 'worker:example:5547', 'job.succeeded', '4cbf8b6805484e45acc75d9461293f57', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:48.811260Z","authenticated":false,"details":{"codes_digest":"fb46e8bad88e97a63246792e8b051bb01f77c2900400d5f1530a1878c81e96df","finished_at":"2027-01-02T05:45:48.810024Z","plan_digest":"0ce7f0ad07658518119da799fc3b40edb5722d1ce4e0ae3ec8cbabf898a66a2b","results_digest":"da4b29a6560d755ecbc7e42c0edf847377051a6127d8051777e36fd9f8206058","summary":{"collisions":1,"findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: KCAR, KCUR, KFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"steps":{"3":2,"5":1},"top_collisions":[{"chains":2,"code":"KSAN","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":172,"job":"4cbf8b6805484e45acc75d9461293f57"}', '\x4ce247a7ac769a19bd1969d0031f7e1e249b966d2b0dea8e4aa74b27a273b353'),
	(174, '2027-01-02 05:45:49.022717+00', 'ada', 'runbook.made', '4cbf8b6805484e45acc75d9461293f57', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:49.022717Z","authenticated":false,"details":{"accounts_sha256":"8340ca4a268eb13323c7d97f700f57b595d2fd27fead01f5153c740d2913b1b3","assign_sha256":null,"assignments_digest":null,"batch":null,"column":null,"dialect":null,"draft":false,"files":{"README.md":"75f8229a27cba1f50657d95ac2533e559e93b840724c6e86ef461f09a98e5262","undo-001.csv":"76a5670572d8c4283f668340abbc1eec6d96b7e879568175c85ba760707b204f","undo-002.csv":"c6903e5172784a244e33480fc74772ffc8698cd35fd5c301f5fc0336213041b7","undo-003.csv":"fd6840a6d9834c1cdef66cc71859cae22859b5af5fad1572d5afb6b29dd98dc1","undo-004.csv":"346bd3439346f8d0fe95d60ec9539974a82f95b8b9dfee3a7d924b603b91cff1","undo-005.csv":"2f2541627c4d787f13450ed3b2c56a6df2c08c3902bdc239ef74af70f0969159","wave-001.csv":"7729b0c096e15b7cc8e757a5d2906034f9e0a3c12045487b60b207a3cc3f3b0a","wave-002.csv":"817711eb330d32ae87ce168399b532c6c765eb11af04b3d6b536c070a16840d9","wave-003.csv":"2438e9d2de1c8444aab7644a1cb9df6b701eb5d92880ed3e31d8b656bc7146ed","wave-004.csv":"8ac86e7f6f97aa97f86ea639aba84b1b0dbe718c71bc214ca20c67a258b33e9d","wave-005.csv":"f97dc35cac7d5b7de787a354254b00103b8f6238fd531075e6d4d5f95dc3d355"},"key":null,"left_out":0,"on_old_codes":4,"pilot_sha256":null,"plan_digest":"0ce7f0ad07658518119da799fc3b40edb5722d1ce4e0ae3ec8cbabf898a66a2b","table":null,"target":"accounts","waves":5},"format":1,"index":174,"job":"4cbf8b6805484e45acc75d9461293f57"}', '\x5906cb345f6ac794a893e4f2c4e9fe550f328e441af9194ee146ac3a07df6591'),
	(175, '2027-01-02 05:45:49.116128+00', 'ada', 'plan.reconciled', '4cbf8b6805484e45acc75d9461293f57', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:49.116128Z","authenticated":false,"details":{"added":0,"after_sha256":"e7a3cbfb5ed618b7b2063f1015bb3eeedc927b948373306d1121039f31500f55","assign_sha256":null,"assignments_digest":null,"at_step":{"1":1},"before_sha256":"8340ca4a268eb13323c7d97f700f57b595d2fd27fead01f5153c740d2913b1b3","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":1,"missing":0,"moved":3,"not_moved":0,"ok":false,"on_old_codes":4,"plan_digest":"0ce7f0ad07658518119da799fc3b40edb5722d1ce4e0ae3ec8cbabf898a66a2b","rehearsal":false,"state":"in_progress","target":"accounts","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":1},"format":1,"index":175,"job":"4cbf8b6805484e45acc75d9461293f57"}', '\xe3e83b2437bad6e3be86c3e726fee95a7ea277e23ed5dae42c482c63502dae9c06b62cb2929f4ac0e1182f1a8d7f1d182d3c2aa232ebb878d28242061743933ae2984aea5236dd787a12d31129bb05b89592e0a19e44ba44b70195b07029ff5f6dce7e5fa185d5c2b70d4e745661d39ee6b77dea6cd126a53a166b911dbc6aabcd7827ead55f259ab2b3208449048d1b2ba0e17e652470916cacdf4629db99e0'),
	(178, '2027-01-02 05:45:49.224783+00', 'ada', 'job.submitted', '118a12cced7b46c691ed6e5a236df78d', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:49.224783Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"abandoned@1","catalogue_digest":"07f444ca939df9c5c0f3f9ad52b5fa2cbfb5de6403a75786fa3160312e61e0b1","follows":null,"input_digest":"e6cd63a0fac3caf220263f9311f5fd380c1e3d5cf8c9fa8f8ce45bcad20d1712","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"1bfeaad627acdce2b24fc14cde1c14877c79d661d9f079a1d1bf97091aedbbde","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:49.220141Z","submitted_by":"ada","ticket":null,"title":null,"total":3},"format":1,"index":178,"job":"118a12cced7b46c691ed6e5a236df78d"}', '\xfaeb0d697010bb65f80bbb5a4bd396b6376c02b4da00b38c653d431e100c357c'),
	(179, '2027-01-02 05:45:49.233046+00', 'worker:example:5547', 'job.started', '118a12cced7b46c691ed6e5a236df78d', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:49.233046Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:49.232168Z"},"format":1,"index":179,"job":"118a12cced7b46c691ed6e5a236df78d"}', '\xa2506c6ee0fc96624f53fbdc4ab31507e3062443f07a669171d5461612258a8d61930a8f2a788353f4b519a7a649909bf32ed07a3216419fb5a6a8d817d5aa0c7460840fe577edbaf5b1b27d82aa1faf295ce84c08a0183c4f4a615e6ae44948'),
	(180, '2027-01-02 05:45:49.253582+00', 'worker:example:5547', 'chunk.solved', '118a12cced7b46c691ed6e5a236df78d', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:49.253582Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"e31a52d9e697f13d2fb3a7e6c518b82206ef3ab6a1256ff578e9776239835a42","last_row":2,"results_digest":"2b8c6d4a5b106be549da81a8706de8f45103680bc17e30c8aa4ba55e4df30784","solver":1},"format":1,"index":180,"job":"118a12cced7b46c691ed6e5a236df78d"}', '\xabe9f0887edc5184952951ea29ace5df326d5fe2f3addf590afe9f090d5ee7cb'),
	(181, '2027-01-02 05:45:49.276955+00', 'worker:example:5547', 'chunk.solved', '118a12cced7b46c691ed6e5a236df78d', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:49.276955Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1},"first_row":3,"last_row":3,"results_digest":"bfadd9c38a100d2973288b919aafd569f7dfffc1c6f0440bdc89e5a9253ea03d","solver":1},"format":1,"index":181,"job":"118a12cced7b46c691ed6e5a236df78d"}', '\x472db0b26eb37aba86fb560a4ecc4d0e556c6d1bc33107b1e49195bb0fa73fcb219c01af20bb896b258e04e8f91faac65bc1650049257b20feb9ee38084f0a39'),
	(182, '2027-01-02 05:45:49.276955+00', 'worker:example:5547', 'job.succeeded', '118a12cced7b46c691ed6e5a236df78d', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:49.276955Z","authenticated":false,"details":{"codes_digest":"51c169bf9961d6dd4cb6d57f0b81fd5aa6e32a3bdbd4539d0349970e7ba6ab8d","finished_at":"2027-01-02T05:45:49.275234Z","plan_digest":"95132e705256d71c4e728cdc90ef996cb7d597bc8398d1025863a1461e2d928e","results_digest":"4ed8966c3268b3bbab9d07a3e07b361a2ac9142fe03cceee02012661cd36a4f7","summary":{"collisions":1,"findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: LCAR, LCUR, LFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"steps":{"3":2,"5":1},"top_collisions":[{"chains":2,"code":"LSAN","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":182,"job":"118a12cced7b46c691ed6e5a236df78d"}', '\xe6ac0ccd27fdc78233c17538381323b2c97f9178f4e3c2374002e927e9d877dd'),
	(184, '2027-01-02 05:45:49.447473+00', 'ada', 'runbook.made', '118a12cced7b46c691ed6e5a236df78d', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:49.447473Z","authenticated":false,"details":{"accounts_sha256":"4b5432ac873dbe48e59fa95f83a3b76f12c250f4aecd54076abf78ef1e40ab39","assign_sha256":null,"assignments_digest":null,"batch":null,"column":null,"dialect":null,"draft":false,"files":{"README.md":"8e10c0db04ca362ec2b4acb85038701a998ef05797cb5f8ae793f2d3169aecd4","undo-001.csv":"e53b1078b7f9db14768c1bd7e70545c3f52bf23c952b40887f46fa2a91cd8e51","undo-002.csv":"f89e3c535580c67a840924dcd525bfaf167b9e3abd33d5a242a0cef022ddac65","undo-003.csv":"0745a4a26c95165df20c4d6e5b7c79f246f70baabd0cee857045f6963498e435","undo-004.csv":"612272289d614df16591e2b9f37f1cb6a199dce58098ea6f8e2d5f3a4707f206","undo-005.csv":"37680fecc868d9b7f9a162857ea4a7ec007b6cdd21838f3d31f5d9806610ae48","wave-001.csv":"3c169b3d81038e23c583cb01fa2193c33584beb620d4b1fddd8ce6d134f17233","wave-002.csv":"15c8f5ba152bdb440012e7209c103981fdb48f9c2a961d8c0de9731b938fa159","wave-003.csv":"7d19c5475fac63a736cd13eb57a1a1fd518d656f5ebfa0e9b0e3c278a9d68ff5","wave-004.csv":"af132f393763a0b12d1ddca294044714fdc3b308e09af00729e0cd6e7e02b711","wave-005.csv":"e41a55d48881578af3d3fbe22b912b494eea89c5f0a0e1a0f534b7f8b1e3d2e1"},"key":null,"left_out":0,"on_old_codes":4,"pilot_sha256":null,"plan_digest":"95132e705256d71c4e728cdc90ef996cb7d597bc8398d1025863a1461e2d928e","table":null,"target":"accounts","waves":5},"format":1,"index":184,"job":"118a12cced7b46c691ed6e5a236df78d"}', '\xfda138366b182ae2ac8407eefff5ac9933d4b609879d3b7303547c1f57982354'),
	(185, '2027-01-02 05:45:49.859295+00', 'ada', 'runbook.made', '118a12cced7b46c691ed6e5a236df78d', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:49.859295Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":null,"column":"product","dialect":"sqlite","draft":false,"files":{"README.md":"9e7da43d214b77f2359db07e8f1e70807a64767e79c81d7cabe0de118ecc04ca","accept.sql":"cc97d0e500ac6bf49ddbdbb2e421180aa1e6cc0f6c5f75b26299c5c7d596f51b","catch-up.sql":"460e6a469dd33fb859079dc7e531caf655e0b85027f517aea67f4cbf0bea23ca","cleanup.sql":"1db58c6f368e954303ccd4fab226efba52eea2b00dfb2a02407d415001ab32fe","prepare.sql":"619ea86f6d85fa83f5b0222dbd8bfdddd5e2f7c26f7512c92b9543a935fb3c7c","run.sh":"3f5864c0cc20611de91ea8017e23d2ddd3e9fd873bef8498e13c660c0b1732a3","status.sql":"9e9b2763b4952eedb4f550895cd1c4faa52680eebaf8125ea823d75ba96a0241","undo-001.sql":"df90faf3b0d9fac1a51db0ef00e0213946546540647e4794bbcfb399aa6a759c","undo-002.sql":"142e8103ae3266db52b6cc237f983a0cbb0fa4dcce65b1eb834c578b7c288de4","undo-003.sql":"4098c79a932b4ff7b49392236e4d521fda36dd8337b16cc7e031565b47fefd53","undo-004.sql":"0970dd839c56f5f99b4a19284100381573777cb034018fca61ad3dad12552f47","undo-005.sql":"a1aea7784b6969a346b4292503b9074e1ad030d08bfd8bd06d1bec71d2fbba5c","verify.sql":"06a08af2181c02ea1bf8ecded6a84fb9f5ad2978a4da87b16612ac2e06da7b49","wave-001.sql":"01d3f3ec083acee3599eca6dcbd8b0708fd765e123741570dc1066956a5bde0d","wave-002.sql":"8e9fe40673e82e8fbfb8639cfa19664eec867d043bf5ee0c825256eff1b1463c","wave-003.sql":"66c1a484c3387352cfc789d0d0b3fb3d782e6d6c4ddc547177d09cde504f226c","wave-004.sql":"7a7a42d512b595a61a1fbae254bd5cc96ce1650827661f8d8593c52b413be4e2","wave-005.sql":"3e7932e24593529177d13fe3cdf2aa03b006c4a3c4ec04bab3422ef9302cc6dd"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"95132e705256d71c4e728cdc90ef996cb7d597bc8398d1025863a1461e2d928e","table":"accounts","target":"accounts.product","waves":5},"format":1,"index":185,"job":"118a12cced7b46c691ed6e5a236df78d"}', '\x13ee1a49b793038d34256930311b2b1b6346cc686bb6de6c65d100e286d6a3c2ab4433d8e8322e0206cb1c987fddc049d07cded7defb09de1c3908b911c1abda'),
	(186, '2027-01-02 05:45:49.927292+00', 'ada', 'plan.reconciled', '118a12cced7b46c691ed6e5a236df78d', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:49.927292Z","authenticated":false,"details":{"added":0,"after_sha256":"239749bda8bfa78e5557fb0d84b7fda62acd1a4d3b2c39d212dff6f2dcd52d2d","assign_sha256":null,"assignments_digest":null,"at_step":{},"before_sha256":"4b5432ac873dbe48e59fa95f83a3b76f12c250f4aecd54076abf78ef1e40ab39","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":4,"not_moved":0,"ok":true,"on_old_codes":4,"plan_digest":"95132e705256d71c4e728cdc90ef996cb7d597bc8398d1025863a1461e2d928e","rehearsal":false,"state":"applied","target":"accounts","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":0},"format":1,"index":186,"job":"118a12cced7b46c691ed6e5a236df78d"}', '\x0a1f3a00e451c6b8f4e72bed0db18da6646dd30e7f519931086b71a7c78d171f'),
	(176, '2027-01-02 05:45:49.188963+00', 'Bob', 'review.recorded', '4cbf8b6805484e45acc75d9461293f57', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:49.188963Z","authenticated":false,"details":{"at":"2027-01-02T05:45:49.187272Z","authenticated":false,"decision":"reject","findings":[{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: KCAR, KCUR, KFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"0ce7f0ad07658518119da799fc3b40edb5722d1ce4e0ae3ec8cbabf898a66a2b","reason":"Stop the work","required":1,"review":"rejected","reviewer":"Bob","ticket":null},"format":1,"index":176,"job":"4cbf8b6805484e45acc75d9461293f57"}', '\x28c2d014e4cf7f71706203f23448fc457d604d4136f5f1adb125a01ba689534d'),
	(177, '2027-01-02 05:45:49.215103+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:49.215103Z","authenticated":false,"details":{"catalogue":"abandoned@1","catalogue_digest":"07f444ca939df9c5c0f3f9ad52b5fa2cbfb5de6403a75786fa3160312e61e0b1","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:49.213359Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"07f444ca939df9c5c0f3f9ad52b5fa2cbfb5de6403a75786fa3160312e61e0b1","sheet":null}},"format":1,"index":177,"job":null}', '\x6ba001254ad762794a5ec548a95590450e427f76df5cb9310e47d0bc9973ba84cb692a5e9cc5b0d56594897dd79174de37bdcdc1acb9d8d76db39f13305170ee'),
	(183, '2027-01-02 05:45:49.350289+00', 'Bob', 'review.recorded', '118a12cced7b46c691ed6e5a236df78d', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:49.350289Z","authenticated":false,"details":{"at":"2027-01-02T05:45:49.349121Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":7,"kind":"crossings","message":"Chains pass through 7 registered codes, which may hold accounts of their own: LCAR, LCUR, LFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2,3]}],"plan_digest":"95132e705256d71c4e728cdc90ef996cb7d597bc8398d1025863a1461e2d928e","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":183,"job":"118a12cced7b46c691ed6e5a236df78d"}', '\x61a387920ea779fde9ab3e2b60667273eab11f612d9872e8870914b7ca4892a8b8ec5d577542ed933499e1a6d609d390c312639a09a7fafaf62b384e21aa7e07d6ff17813bbad5859a3687f30802aca16190cb296f504817cbfba92059b3f9ad6e456317351e483f4a3bca7f1e2aa1dc4d4fcdda04bcc76b3e79356cfbdd8644'),
	(188, '2027-01-02 05:45:50.065735+00', 'Bob', 'rollout.abandoned', '118a12cced7b46c691ed6e5a236df78d', '{"action":"rollout.abandoned","actor":"Bob","at":"2027-01-02T05:45:50.065735Z","authenticated":false,"details":{"reason":"The accounts were sold","target":"accounts.product"},"format":1,"index":188,"job":"118a12cced7b46c691ed6e5a236df78d"}', '\x888a3bc30887b1f99bee4e79939ff8d0a19696b788f6de6909b5937453deab8c'),
	(189, '2027-01-02 05:45:50.08723+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:50.087230Z","authenticated":false,"details":{"catalogue":"swap_sql@1","catalogue_digest":"9e94b8216b4802b75637b9af339678dad867c47ad09b8d31c7082101be69fe68","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:50.084130Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"9e94b8216b4802b75637b9af339678dad867c47ad09b8d31c7082101be69fe68","sheet":null}},"format":1,"index":189,"job":null}', '\x490cd3a34d26dea5f55bd853df3c99847b0cfbdd556e0c1374ec677d43651852affdddee80bfb9346fe493e10079a0cb07fef3ce503d61157b0657033199e6e0'),
	(194, '2027-01-02 05:45:50.231353+00', 'Bob', 'review.recorded', 'b15ba49c124c468d88c2979794bdafb6', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:50.231353Z","authenticated":false,"details":{"at":"2027-01-02T05:45:50.229833Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":2,"kind":"cascades","message":"2 new codes are themselves being moved, as in a swap or a cycle: MLON, MSAV. Moved by code, their new accounts would move on.","rows":[1,2]},{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: MSAN, MSON. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2]}],"plan_digest":"11768a96995b7f9639acc2a2f21997a3942a3ded826d8acfd736a62f7c34614c","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":194,"job":"b15ba49c124c468d88c2979794bdafb6"}', '\x56aa64d8d2c40667fc4ca821675e7cbd21fc31652ebb7fa3aace738153d0f208'),
	(199, '2027-01-02 05:45:51.321409+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:51.321409Z","authenticated":false,"details":{"catalogue":"swap_csv@1","catalogue_digest":"18869085a05e5c81dacaf7747a8013bea0f9aea6ae80b7116a45c56b7a47a40b","codes":18,"extends":null,"imported_at":"2027-01-02T05:45:51.320541Z","imported_by":"ada","lengths":[4],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"18869085a05e5c81dacaf7747a8013bea0f9aea6ae80b7116a45c56b7a47a40b","sheet":null}},"format":1,"index":199,"job":null}', '\xd4d1115fb639d9c001b0c0b6a7a2adfc7ce3a0b5f8ecb277a8265a7fa17deaa343e2c5be655e91c2f25b3bb62b968f5e0f6e3fa819658502230a48d95b9d929fbb425d1428c38bd66c844ad012917cd54b58430be041a5416ff1729c0a60416890bf53efe69ac97b9429259fac8a7af0d71a0ccc69a56801aa8001aaf3f0fb5b'),
	(204, '2027-01-02 05:45:51.401876+00', 'Bob', 'review.recorded', 'd5492f300b884d6c97568e3ba6f76858', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:51.401876Z","authenticated":false,"details":{"at":"2027-01-02T05:45:51.400553Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":2,"kind":"cascades","message":"2 new codes are themselves being moved, as in a swap or a cycle: NLON, NSAV. Moved by code, their new accounts would move on.","rows":[1,2]},{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: NSAN, NSON. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2]}],"plan_digest":"b5ba470c8d06367b8df23fcd41426ff815b11cc3d8f33e24ed9183d6c61ab2d4","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":204,"job":"d5492f300b884d6c97568e3ba6f76858"}', '\x1de227b0e51a05e8c612029f00a7e1aab0be56b61daf9ce812ec6576aa001b65'),
	(207, '2027-01-02 05:45:51.562564+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2027-01-02T05:45:51.562564Z","authenticated":false,"details":{"catalogue":"split@1","catalogue_digest":"a67c390140e54f4bb1d367739100cd2d28a0ad4a4ff11ab80a48ac6d3460a13b","codes":3,"extends":null,"imported_at":"2027-01-02T05:45:51.561470Z","imported_by":"ada","lengths":[3],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"a67c390140e54f4bb1d367739100cd2d28a0ad4a4ff11ab80a48ac6d3460a13b","sheet":null}},"format":1,"index":207,"job":null}', '\x1c88ba20dd155b7fe955927fe3f32e336d844ef8a9df53722581771541848a5f17452a6480710b724683826b01d90ec7dd5b0d91095a4ec27cbd84bcb209e9ff62a0473618f544dd77f898e922d2ee027f7b97177bcb3a50a7dab194eded311262d1059c7e54207d53506a232271cf63e16bed0294458d9822ee9a3b1ff2aedff274dc7070b1f448a44c9f6e4132b5153dae70d4b58a9d8dea21c1d397cc405d'),
	(187, '2027-01-02 05:45:49.99516+00', 'ada', 'plan.reconciled', '118a12cced7b46c691ed6e5a236df78d', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:49.995160Z","authenticated":false,"details":{"added":0,"after_sha256":"cbbbe9d43a988140465b89d5bbd13f73bf60085bef0da112f09f2cd60317fb1c","assign_sha256":null,"assignments_digest":null,"at_step":{},"before_sha256":"4b5432ac873dbe48e59fa95f83a3b76f12c250f4aecd54076abf78ef1e40ab39","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":3,"not_moved":0,"ok":false,"on_old_codes":4,"plan_digest":"95132e705256d71c4e728cdc90ef996cb7d597bc8398d1025863a1461e2d928e","rehearsal":false,"state":"wrong","target":"accounts.product","to_move":4,"unproved":[],"untouched":2,"warnings":[],"wrong":1},"format":1,"index":187,"job":"118a12cced7b46c691ed6e5a236df78d"}', '\x8a8c984a91f444d288979d592b2561f409f03b3d90c81fa8cbba5a6a5f254fde050eaf4e9c6acdb8767fe2c77e516842d4d1669abc20d3cc56fa300116372eb4cf4522743eb48ea2630363f899290d6da812f5f95c7185e39b87c3850606df3b'),
	(190, '2027-01-02 05:45:50.104242+00', 'ada', 'job.submitted', 'b15ba49c124c468d88c2979794bdafb6', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:50.104242Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"swap_sql@1","catalogue_digest":"9e94b8216b4802b75637b9af339678dad867c47ad09b8d31c7082101be69fe68","follows":null,"input_digest":"09412ea5fad8f2c196ab013c7f4103d4ba13b8eac404d310f1c7699e116ce798","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"e6ffafc5eb868a58b6cb40a001956a350c83ddd9b3bdae60fdd2f4255c31b511","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:50.099102Z","submitted_by":"ada","ticket":null,"title":null,"total":2},"format":1,"index":190,"job":"b15ba49c124c468d88c2979794bdafb6"}', '\x811e1da9a20bd4af56550d8cf8a80d7cef55618085dfe79ae2a7f713823979c0'),
	(191, '2027-01-02 05:45:50.119508+00', 'worker:example:5547', 'job.started', 'b15ba49c124c468d88c2979794bdafb6', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:50.119508Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:50.116279Z"},"format":1,"index":191,"job":"b15ba49c124c468d88c2979794bdafb6"}', '\x341ea1053496fbec4453f837ff46f955387616e4b74683061297217ab8df2fd8834b401269d9bc1443ada68d5a8a3e7e07f7afff7a4417a51076dbb66e24986fd87e2db520678e4661c87e5f222e8b6f3588f0bf88b2a0ec4a851c8196818eb2fe5f62faaab6a9e85b5084b19e3d3db9af663345f8f9c2519dacc32a1297296f0020fedcfec550506dcf5d6b21a9042b9452262e4a05ba329003ed87117cb68496514ddff53d5c302c722a48b98542de0be58446c7162c349684ac5fa81cfcc2307b0b0f388fa7c384510927423b80f5299b4659008b77e7346a0d87fb67e188'),
	(192, '2027-01-02 05:45:50.147656+00', 'worker:example:5547', 'chunk.solved', 'b15ba49c124c468d88c2979794bdafb6', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:50.147656Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"last_row":2,"results_digest":"87f2bc26274a7852af8e6b87d4f0a6352e4d5735bbb6a1bac52ed8e5f67eba72","solver":1},"format":1,"index":192,"job":"b15ba49c124c468d88c2979794bdafb6"}', '\x80f698db2bb7f774062466e3f753c7588481dee333d3e6cf6e33f5f4813c634d'),
	(193, '2027-01-02 05:45:50.147656+00', 'worker:example:5547', 'job.succeeded', 'b15ba49c124c468d88c2979794bdafb6', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:50.147656Z","authenticated":false,"details":{"codes_digest":"3d95365f511ffba510ee35f7b286f8f080d8d04f8963af380d194d281f17b103","finished_at":"2027-01-02T05:45:50.144615Z","plan_digest":"11768a96995b7f9639acc2a2f21997a3942a3ded826d8acfd736a62f7c34614c","results_digest":"87f2bc26274a7852af8e6b87d4f0a6352e4d5735bbb6a1bac52ed8e5f67eba72","summary":{"collisions":2,"findings":[{"blocking":false,"count":2,"kind":"cascades","message":"2 new codes are themselves being moved, as in a swap or a cycle: MLON, MSAV. Moved by code, their new accounts would move on.","rows":[1,2]},{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: MSAN, MSON. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2]}],"steps":{"3":2},"top_collisions":[{"chains":2,"code":"MSAN","end_of_row":null,"rows":[1,2],"shared":true},{"chains":2,"code":"MSON","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":193,"job":"b15ba49c124c468d88c2979794bdafb6"}', '\x6739b9f6fe60cb325f0b30350f843e75f59a5f6ce5b4cbcae9881115ba07681b7d15babd1d4e4c423ccbb79a9bb74db39bf804fef3b923cb1c314dfce8aaada1'),
	(195, '2027-01-02 05:45:50.561776+00', 'ada', 'runbook.made', 'b15ba49c124c468d88c2979794bdafb6', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:50.561776Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":null,"column":"product","dialect":"postgresql","draft":false,"files":{"README.md":"1b8ce3638f42644d8a4fd82b06362a34add6e77dd2b44e42b83a595e50b857f1","accept.sql":"4f0d6b09276e4b884f5d9a2659a19215ea6336867fe2556c393d7ee8fc3f59e1","catch-up.sql":"a9a84ee8656e4ccd64107f5e66371f419a9de5286e129b7d8e7157a07e3fed9a","cleanup.sql":"9f39e739914ea2e73c35bc74115a86c9168b2df519806a3fb3105c5d98dbe87d","prepare.sql":"48b68064807e00460394e79410150997b46ca1c496af5db530613a29854a5e08","run.sh":"1fb54115f98c4625f8ca67f4aeadcfd2a01d8c7b65f7410a4902818ee1793324","status.sql":"596d515552b242d0d9989548036d47d6656135e769069b41338cdf4d70eb7b0c","undo-001.sql":"30344325a45df40b4122574e8b9cd3e635194ed00e24bcb2c107f95f654b0d53","undo-002.sql":"d30a2aba345ff64f4d9f4a3afe4aa73e538aeb7127536f2ea03867c6bac872df","undo-003.sql":"177f55a848c0147dcd3758671d8c8b12bbc1685d22a2e9b194ec0c58b5ea45c7","verify.sql":"a75f762d09e9656ac798a7d727dab97ba513554b11d70c1fb1f86c4d2929808e","wave-001.sql":"d3f4e4eee5c7747340d3377d490e254a461880a88587781791a888e70558633e","wave-002.sql":"12d24f3b158f236f176d45122bc301692e977b9324fe9070ab714fb399e24607","wave-003.sql":"e96f84707930352b743320b10bce83bb5212c89416af61250fe49ed127ed03bb"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"11768a96995b7f9639acc2a2f21997a3942a3ded826d8acfd736a62f7c34614c","table":"accounts","target":"accounts.product","waves":3},"format":1,"index":195,"job":"b15ba49c124c468d88c2979794bdafb6"}', '\xfc9ca8f0e8668e966abee162b1853aea53088c8e1fa021bc526726cb59ae9ea175391a3f3e73c2a158958bb3b5173d8520e60f8f4606746684c4a301e5ba585b54eaa4c7803c9daa5cc08a17cec235f3bab49250688d46abac2da17ede21fece'),
	(196, '2027-01-02 05:45:50.987522+00', 'ada', 'runbook.made', 'b15ba49c124c468d88c2979794bdafb6', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:50.987522Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":null,"column":"product","dialect":"mysql","draft":false,"files":{"README.md":"9740a17e5b06dcd04e163d602967f5945577035253affce9d96058032add7e02","accept.sql":"6916d0f76be2347471b54e654d3596c229bc0dd6d991a480716d909211ac2d21","catch-up.sql":"534da774879b98d0df3d6fada1136d2314a26d6a7a2ecd7565f0b82761f957c3","cleanup.sql":"afbc90453e2b981681c1ab32a61d764ce8d14c97bb0e529ccd38a0ca58a740ec","prepare.sql":"65e38c432776592c9f64acdf83a12ccefe0b905af0d3aab1a9b2a2ca206c00ec","run.sh":"0e39d2a593aa167e2b4f3df0fa7f8aeb26f92095f333410870baa5b7ea732ed2","status.sql":"dfc2fd26ad3be62abac72793e56128eabe66cf7a9743ca771dc1154c73f67302","undo-001.sql":"ec2af76087cfbc590cddd77cd29fe3fa8cc535581f92bc9e3e505e33d2efb674","undo-002.sql":"df9d41548976260e3f74a1615613c95a2cf9de01fe38253c6a4286b4756c7270","undo-003.sql":"abb89e961292eb1b7f46fc2b02ea0048b30f3059ca838df4a75c2b15af5c2665","verify.sql":"3485c1d28afa64e2a2c64f959d5fd558ae67b3048118eb67594ab1f77fe4b2a6","wave-001.sql":"9eab9b12d9a901dcc4c3c6dddf2938376ebc37fb02da4dd3bb762ec02dd2507d","wave-002.sql":"96937c8b3a96d353d401ba499618fc2c7f064f258f14d76966c0d1afece598a9","wave-003.sql":"d5567685c6b4a9b042a0806fd3d8fecfe93fefc5972b4b98c47382f200467922"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"11768a96995b7f9639acc2a2f21997a3942a3ded826d8acfd736a62f7c34614c","table":"accounts","target":"accounts.product","waves":3},"format":1,"index":196,"job":"b15ba49c124c468d88c2979794bdafb6"}', '\xabb8bd469835a76334aa3803f6d223fb326a0ae19089468c1c29f2d98d64ca52'),
	(197, '2027-01-02 05:45:51.246484+00', 'ada', 'runbook.made', 'b15ba49c124c468d88c2979794bdafb6', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:51.246484Z","authenticated":false,"details":{"accounts_sha256":null,"assign_sha256":null,"assignments_digest":null,"batch":null,"column":"product","dialect":"sqlite","draft":false,"files":{"README.md":"0006e768a76a9c09f95bd8c1229e8cbf987725839d9a0ed09f01bc9038d4ed1d","accept.sql":"6d73514c168dc5990e1c00828980e5e468b02f9daf9dcb4b4b9b1f2f96f9c9c8","catch-up.sql":"4d2b089cab153329d40e6e8a3da6eb8b8444e7215218ac43029369e2d76bc0c6","cleanup.sql":"2fc4b486f95e83c52475b46353bd537d7da1a6f9d8a186c706e62c49980bfdfb","prepare.sql":"309e1a474ca4998715556e20103bc5190d28ff0c2b47c3d9c01d60022bad7761","run.sh":"2113315acc78435b4599d1b87759a2cfd1068bc07ab3a336e0d6b0c7f18dce7e","status.sql":"3e3836734adc5e46179b2042ba91acf478d35db52ec82a79c6d78ff021a81fbd","undo-001.sql":"947e5e6608584348eede8b210b5cd92510d6925771e57ba62a1bed978f9829f6","undo-002.sql":"03ad0cfc853ef861809745ef9f773b8f705407da47b8f66feabecf91bb1f77ca","undo-003.sql":"997d8ecd09679f06066b893428011a324d3621acc1803997d12ebcdb94df8f43","verify.sql":"f677a87c87f7b6b42ca0bd76cfd3064030783ea7c31ec80ae7daddd6983f1f0a","wave-001.sql":"7c6f9877195afcdb798dbe14bc3ca306c58062ea278c30ab2a9a79101f8f5244","wave-002.sql":"cd835a4712e0a356e7a78723ba0c0749e74b30d55da6655aaeefc5e0bd90d201","wave-003.sql":"5e8ae8600fc1f73b61a3c3fa527cfacb6cba5b59f93347a1d06dc2049b056e9c"},"key":"id","left_out":0,"on_old_codes":null,"pilot_sha256":null,"plan_digest":"11768a96995b7f9639acc2a2f21997a3942a3ded826d8acfd736a62f7c34614c","table":"accounts","target":"accounts.product","waves":3},"format":1,"index":197,"job":"b15ba49c124c468d88c2979794bdafb6"}', '\xb5a4dde138b898677c9d28bdfda7b7161b715b7d78228df481068081a9ae8597c0947af52c51f09e89e1e0ecd20904295a12a4aa49e341e065744d7824a40386'),
	(198, '2027-01-02 05:45:51.313515+00', 'ada', 'plan.reconciled', 'b15ba49c124c468d88c2979794bdafb6', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:51.313515Z","authenticated":false,"details":{"added":0,"after_sha256":"418059e862f741b9d290ea2962ce7c1980639e61b9e09174e46c9254be32353c","assign_sha256":null,"assignments_digest":null,"at_step":{},"before_sha256":"a89bc142f4c1c870069cf34724f36f1e3a586e5d48c1f6705e35dddccd05cf5c","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":3,"not_moved":0,"ok":true,"on_old_codes":3,"plan_digest":"11768a96995b7f9639acc2a2f21997a3942a3ded826d8acfd736a62f7c34614c","rehearsal":false,"state":"applied","target":"accounts.product","to_move":3,"unproved":[],"untouched":3,"warnings":[],"wrong":0},"format":1,"index":198,"job":"b15ba49c124c468d88c2979794bdafb6"}', '\x143a04a47fc3bd15a5d36bc49d5bf498d18a9a0787457bd56d3ee46179ddd100'),
	(200, '2027-01-02 05:45:51.32863+00', 'ada', 'job.submitted', 'd5492f300b884d6c97568e3ba6f76858', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:51.328630Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"swap_csv@1","catalogue_digest":"18869085a05e5c81dacaf7747a8013bea0f9aea6ae80b7116a45c56b7a47a40b","follows":null,"input_digest":"28f4c48f9ae8029a01867ed88c90d0efa83c1d80196e1b8e820b1457c1b3e271","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"c2eb76de3a91a9185083bb1b2f00307293b4afca69742716073624d6aaf092e9","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:51.326718Z","submitted_by":"ada","ticket":null,"title":null,"total":2},"format":1,"index":200,"job":"d5492f300b884d6c97568e3ba6f76858"}', '\x6a6d0c117e88abbfbdedeab83b3fb7b206b584546e644c30ff6f0071ca0f6fa1'),
	(201, '2027-01-02 05:45:51.334481+00', 'worker:example:5547', 'job.started', 'd5492f300b884d6c97568e3ba6f76858', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:51.334481Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:51.333594Z"},"format":1,"index":201,"job":"d5492f300b884d6c97568e3ba6f76858"}', '\x571ce140f22254b6f601fe29df70ee1d0f758da28f00679c896f9f28e28ed79d2afbb4921991e846ac63a0de7ef290a57896aa678bacbe676b33364356de0889'),
	(202, '2027-01-02 05:45:51.344569+00', 'worker:example:5547', 'chunk.solved', 'd5492f300b884d6c97568e3ba6f76858', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:51.344569Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"last_row":2,"results_digest":"e56c5dcf2bf5fe95a04ac86a39422b83e8857212f5c6cacb743ebcabdfb9b4ff","solver":1},"format":1,"index":202,"job":"d5492f300b884d6c97568e3ba6f76858"}', '\x1c212c21383ac897187522b08ef83b092d352b1cdaff276de8eeca39fcbe6e32'),
	(203, '2027-01-02 05:45:51.344569+00', 'worker:example:5547', 'job.succeeded', 'd5492f300b884d6c97568e3ba6f76858', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:51.344569Z","authenticated":false,"details":{"codes_digest":"07de0f5f6e583b6c653691ee9b644bb1611b78331b5e12c96a13d8b36589595c","finished_at":"2027-01-02T05:45:51.343843Z","plan_digest":"b5ba470c8d06367b8df23fcd41426ff815b11cc3d8f33e24ed9183d6c61ab2d4","results_digest":"e56c5dcf2bf5fe95a04ac86a39422b83e8857212f5c6cacb743ebcabdfb9b4ff","summary":{"collisions":2,"findings":[{"blocking":false,"count":2,"kind":"cascades","message":"2 new codes are themselves being moved, as in a swap or a cycle: NLON, NSAV. Moved by code, their new accounts would move on.","rows":[1,2]},{"blocking":false,"count":2,"kind":"crossings","message":"Chains pass through 2 registered codes, which may hold accounts of their own: NSAN, NSON. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code.","rows":[1,2]}],"steps":{"3":2},"top_collisions":[{"chains":2,"code":"NSAN","end_of_row":null,"rows":[1,2],"shared":true},{"chains":2,"code":"NSON","end_of_row":null,"rows":[1,2],"shared":true}]}},"format":1,"index":203,"job":"d5492f300b884d6c97568e3ba6f76858"}', '\x9eebd0c5a3810512651e783a17df8ddbe74cec2809cccb1531fa4d3ea8cd2092faf04a4be2bbf6fa857b08a6cecf3866dd6cd0d08b1d36c685df4ae394e75020535b0ba0d86ce8dd4e6e25ebcfceef4f177cd1eb3c13411a420b6d14f4f44e8d'),
	(205, '2027-01-02 05:45:51.484053+00', 'ada', 'runbook.made', 'd5492f300b884d6c97568e3ba6f76858', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:51.484053Z","authenticated":false,"details":{"accounts_sha256":"cff3acb0489c724acf88a378f304f9ed1c4b67f68c73d2bcee45f0dd6f9f405e","assign_sha256":null,"assignments_digest":null,"batch":null,"column":null,"dialect":null,"draft":false,"files":{"README.md":"4523455287629541a6831127ffb227bcbed852be3b7667cc5ac2d04012ebd103","undo-001.csv":"c8a10f0e8087e0dc03b8e484d72e667e56202df17e7bf659e6a133eec0e1f815","undo-002.csv":"e053ad34f76f19988382a3caaa3858cd5d588d30121576c117a96279db128b55","undo-003.csv":"d1b7c42a051c7e86cade290e7456c6ef7194e3eb398cd19c82bb57b27c7c277a","wave-001.csv":"7a1115f107809c32803bb7021cb2103bde0bffaf4bc07b38601708f687a470d2","wave-002.csv":"962072e5103ebd121032e0cfdd194ea84e16d25b701d995662bc4d0c02fa4dd5","wave-003.csv":"8661c8ea2b5e287c982a7c2e209bfb1cf04d0803ebc327e9cb8bcc15af7a7b87"},"key":null,"left_out":0,"on_old_codes":3,"pilot_sha256":null,"plan_digest":"b5ba470c8d06367b8df23fcd41426ff815b11cc3d8f33e24ed9183d6c61ab2d4","table":null,"target":"accounts","waves":3},"format":1,"index":205,"job":"d5492f300b884d6c97568e3ba6f76858"}', '\xfda3a6690be7cde7989d8acc8c44372017eaaa6e8dc36e2099351f0da44b5cf22e2e12d3a2f23c87d456dc221f300a63b48deabdc3f107bf29fd1820cbd1241e'),
	(206, '2027-01-02 05:45:51.542715+00', 'ada', 'plan.reconciled', 'd5492f300b884d6c97568e3ba6f76858', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:51.542715Z","authenticated":false,"details":{"added":0,"after_sha256":"82645ecb1f6e0dc606b1aedd8680acc0d4c02c18849d54fc35df8d012b7831ed","assign_sha256":null,"assignments_digest":null,"at_step":{"1":1,"2":1},"before_sha256":"cff3acb0489c724acf88a378f304f9ed1c4b67f68c73d2bcee45f0dd6f9f405e","counted":true,"explained":0,"explained_sha256":null,"lines":{"after":{"accounts":6,"headers":1,"rulers":0},"before":{"accounts":6,"headers":1,"rulers":0}},"midway":2,"missing":0,"moved":1,"not_moved":0,"ok":false,"on_old_codes":3,"plan_digest":"b5ba470c8d06367b8df23fcd41426ff815b11cc3d8f33e24ed9183d6c61ab2d4","rehearsal":false,"state":"in_progress","target":"accounts","to_move":3,"unproved":[],"untouched":3,"warnings":[],"wrong":2},"format":1,"index":206,"job":"d5492f300b884d6c97568e3ba6f76858"}', '\xf527fd674defe1859bf6d444127f11310eaa70d667bee7bd95c7d29338a3f959'),
	(208, '2027-01-02 05:45:51.572831+00', 'ada', 'job.submitted', 'aba71d1037a142c5bbb671f7fae9ca65', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:51.572831Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"split@1","catalogue_digest":"a67c390140e54f4bb1d367739100cd2d28a0ad4a4ff11ab80a48ac6d3460a13b","follows":null,"input_digest":"a53c294c5b0b099af6dadccf0b0388061e9e71f0b47c53d96aa83667cd74732c","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"a34a0b7bcf6a6539fad1869e8182f81f4a2d6ddf953fab09a6784284080e140f","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:51.570657Z","submitted_by":"ada","ticket":null,"title":null,"total":2},"format":1,"index":208,"job":"aba71d1037a142c5bbb671f7fae9ca65"}', '\xd0ee1167d38320cc3c832df64ec62f53328c73cbb0861a62701b8cd48fc98ce0'),
	(209, '2027-01-02 05:45:51.586492+00', 'worker:example:5547', 'job.started', 'aba71d1037a142c5bbb671f7fae9ca65', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:51.586492Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:51.585516Z"},"format":1,"index":209,"job":"aba71d1037a142c5bbb671f7fae9ca65"}', '\x501bc843e2ca141b73ef1083c7c59728e957a3511dd173b395a57f1a265cb0231e38561f35d00be153f4d194eacbbe977f5a83179c831f0f01d60d247f6522f0'),
	(210, '2027-01-02 05:45:51.606131+00', 'worker:example:5547', 'chunk.solved', 'aba71d1037a142c5bbb671f7fae9ca65', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:51.606131Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"last_row":2,"results_digest":"6599bf1c776cb0e85dde380e341ba12f9b01d89e1b3c9e4c86d57a5a4f893962","solver":1},"format":1,"index":210,"job":"aba71d1037a142c5bbb671f7fae9ca65"}', '\x188541fefa5f67d5c71eb94f4679c0b8b6a8206767cf17556d974f5be4670ea2'),
	(211, '2027-01-02 05:45:51.606131+00', 'worker:example:5547', 'job.succeeded', 'aba71d1037a142c5bbb671f7fae9ca65', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:51.606131Z","authenticated":false,"details":{"codes_digest":"88c8db97e0b4692e4a21b46f057d55324a05348f8e11a61481f4bb9b6a1d5f12","finished_at":"2027-01-02T05:45:51.605250Z","plan_digest":"5bf29ee03cc5a96d0a9dc1ca1f6cad8a23965f8aa1f7599a69d56881c30a5680","results_digest":"6599bf1c776cb0e85dde380e341ba12f9b01d89e1b3c9e4c86d57a5a4f893962","summary":{"collisions":0,"findings":[{"blocking":true,"count":1,"kind":"splits","message":"1 old code is sent to several new ones: S10. The plan does not say which account goes where.","rows":[1,2]}],"steps":{"1":2},"top_collisions":[]}},"format":1,"index":211,"job":"aba71d1037a142c5bbb671f7fae9ca65"}', '\xb7d965161dabeff209592f6e58019b43abc6b6a80b61ceb9ea2a51851372f1a5c257ff8ec3902d5c4204c71c460f36956ea8a003826cbdd56a3815b6f421db903bb437e02f8e9f85709b48ffc5b2470215c99f86ce0521539bea18e7864dc0a0'),
	(213, '2027-01-02 05:45:51.821245+00', 'ada', 'runbook.made', 'aba71d1037a142c5bbb671f7fae9ca65', '{"action":"runbook.made","actor":"ada","at":"2027-01-02T05:45:51.821245Z","authenticated":false,"details":{"accounts_sha256":"7af7d928a97f2c389c37f3e90edf05716cad8b03618711bd47963c10e951493b","assign_sha256":"4210bf5892b3f74e66c4c983a09a0cc5c38dcc13f562647d1f994853faa84e2c","assignments_digest":"c6baec49a60d5a132be963ce5a3cc3137b41114d148d23d8e20853d6b675b9fa","batch":null,"column":null,"dialect":null,"draft":false,"files":{"README.md":"9531179e7d6b64afb128753903ebb32011bba0f0bb9390f4924ab86c8d98c965","undo-001.csv":"762321839a8cc0d0d5d5e3c9ed71b776aa4eab88ac67c7b7d461f5bd7cd34afe","wave-001.csv":"6883259080ae4aa1d435bd6afe775a202f0982ac44c3c6b13f0ed508b7fce26c"},"key":null,"left_out":0,"on_old_codes":3,"pilot_sha256":null,"plan_digest":"5bf29ee03cc5a96d0a9dc1ca1f6cad8a23965f8aa1f7599a69d56881c30a5680","table":null,"target":"accounts","waves":1},"format":1,"index":213,"job":"aba71d1037a142c5bbb671f7fae9ca65"}', '\xd7ca429f1bc7154b74986ed05e0cd861cff04befdc54910c6d6eee58010a36b763179806ed7e502f3cecfcd52a6319b0071013f3308b1915e70c71b1794fd35d'),
	(214, '2027-01-02 05:45:51.892931+00', 'ada', 'plan.reconciled', 'aba71d1037a142c5bbb671f7fae9ca65', '{"action":"plan.reconciled","actor":"ada","at":"2027-01-02T05:45:51.892931Z","authenticated":false,"details":{"added":0,"after_sha256":"d081b2e8c0429a8a989d3ae962427468de50ece4d1ef6acb5d6084258a424938","assign_sha256":"4210bf5892b3f74e66c4c983a09a0cc5c38dcc13f562647d1f994853faa84e2c","assignments_digest":"c6baec49a60d5a132be963ce5a3cc3137b41114d148d23d8e20853d6b675b9fa","at_step":{},"before_sha256":"7af7d928a97f2c389c37f3e90edf05716cad8b03618711bd47963c10e951493b","counted":true,"explained":1,"explained_sha256":"3cc008b450c1a87df8aa6f15438531688a44273eb7ac64eaa8725bf88e7e4135","lines":{"after":{"accounts":2,"headers":1,"rulers":0},"before":{"accounts":3,"headers":1,"rulers":0}},"midway":0,"missing":0,"moved":2,"not_moved":0,"ok":true,"on_old_codes":3,"plan_digest":"5bf29ee03cc5a96d0a9dc1ca1f6cad8a23965f8aa1f7599a69d56881c30a5680","rehearsal":false,"state":"applied","target":"accounts","to_move":2,"unproved":[],"untouched":0,"warnings":[],"wrong":0},"format":1,"index":214,"job":"aba71d1037a142c5bbb671f7fae9ca65"}', '\xfa163d5cea4967252bfaf63ced84d5ff0fefa62472af2e00eb31056fb19d769c'),
	(216, '2027-01-02 05:45:51.911891+00', 'ada', 'token.rotated', NULL, '{"action":"token.rotated","actor":"ada","at":"2027-01-02T05:45:51.911891Z","authenticated":false,"details":{"created_at":"2027-01-02T05:45:51.900271Z","expires_at":"2027-01-02T05:45:51.904459Z","fingerprint":"e819d89deea1f85a5523897dad44ccb92ee7f975df329a09353dca5fed73664b","name":"cy","revoked_at":null,"role":"auditor","rotated_at":"2027-01-02T05:45:51.904459Z"},"format":1,"index":216,"job":null}', '\x6f1c38710efcac3232c821efa8de45b0f391d26344e7d5d74ed559d38b050241'),
	(217, '2027-01-02 05:45:51.911891+00', 'ada', 'token.created', NULL, '{"action":"token.created","actor":"ada","at":"2027-01-02T05:45:51.911891Z","authenticated":false,"details":{"created_at":"2027-01-02T05:45:51.911011Z","expires_at":null,"fingerprint":"b38df9a1fa1e4e3c58c8856178cbcdb77251b2914ad20c1fbd7fd9770ff292e3","name":"cy","revoked_at":null,"role":"auditor"},"format":1,"index":217,"job":null}', '\xe3caa790a95344c8c1c6a01e0b362fd969ca6703e86526f9cc901a6afa8e5221aad3bed468d858357f22853e15ee8cd2ddccb0f8a7733fc7b104eebc3e8093cf'),
	(219, '2027-01-02 05:45:51.920855+00', 'ada', 'token.revoked', NULL, '{"action":"token.revoked","actor":"ada","at":"2027-01-02T05:45:51.920855Z","authenticated":false,"details":{"created_at":"2027-01-02T05:45:51.916424Z","expires_at":null,"fingerprint":"7a325939cc9700dae40302a4246858a78d932323174c9acc94811cc69f473108","name":"eve","revoked_at":"2027-01-02T05:45:51.920048Z","role":"submitter"},"format":1,"index":219,"job":null}', '\xb3682b1940df274280a2f3e6be0761ae59cb83a7135b64cadcf403e24a5df75032c4d7c052ff7ee103189a6635abc9fddf100a441721ad58bbb2b14df6cb2182b7a8505b5dad9b38141c52e12ef9cbd6258754619824c167f007340e9c39e846'),
	(212, '2027-01-02 05:45:51.683689+00', 'Bob', 'review.recorded', 'aba71d1037a142c5bbb671f7fae9ca65', '{"action":"review.recorded","actor":"Bob","at":"2027-01-02T05:45:51.683689Z","authenticated":false,"details":{"at":"2027-01-02T05:45:51.680978Z","authenticated":false,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":true,"count":1,"kind":"splits","message":"1 old code is sent to several new ones: S10. The plan does not say which account goes where.","rows":[1,2]}],"plan_digest":"5bf29ee03cc5a96d0a9dc1ca1f6cad8a23965f8aa1f7599a69d56881c30a5680","reason":"Each account is assigned","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":212,"job":"aba71d1037a142c5bbb671f7fae9ca65"}', '\xc64212a08e548a644acf8eaaa3fca7b0177218fbbb8b2f3c0cf45f08e2867ec2'),
	(215, '2027-01-02 05:45:51.901003+00', 'ada', 'token.created', NULL, '{"action":"token.created","actor":"ada","at":"2027-01-02T05:45:51.901003Z","authenticated":false,"details":{"created_at":"2027-01-02T05:45:51.900271Z","expires_at":null,"fingerprint":"e819d89deea1f85a5523897dad44ccb92ee7f975df329a09353dca5fed73664b","name":"cy","revoked_at":null,"role":"auditor"},"format":1,"index":215,"job":null}', '\x48f790b1371a0255f598e8d655a3758d03f57130b5ca7ea65754ffeb709e0b0c295020ac3e8a3cc286b7eeea04b492f4e6eb2074fde252b7121d5f2fec35a213a4842cc00e3104ce29a0aefa590bca301fb302c3979c04d04b22b6d0306caf2916d6e99ec40bea9edda32d55df0814d60a3b515879d4e65d134a99f07cc07e04'),
	(218, '2027-01-02 05:45:51.916958+00', 'ada', 'token.created', NULL, '{"action":"token.created","actor":"ada","at":"2027-01-02T05:45:51.916958Z","authenticated":false,"details":{"created_at":"2027-01-02T05:45:51.916424Z","expires_at":null,"fingerprint":"7a325939cc9700dae40302a4246858a78d932323174c9acc94811cc69f473108","name":"eve","revoked_at":null,"role":"submitter"},"format":1,"index":218,"job":null}', '\x027fd88c16d9857addb92d85be7c3a58cbe6e5a53bf164b81894e5f19b902a6e'),
	(220, '2027-01-02 05:45:51.927234+00', 'ada', 'token.created', NULL, '{"action":"token.created","actor":"ada","at":"2027-01-02T05:45:51.927234Z","authenticated":false,"details":{"created_at":"2027-01-02T05:45:51.926770Z","expires_at":null,"fingerprint":"6b296e26e511ba7326272d60acfcd0e7af263b5c6a5dbfde56017387fd77a518","name":"flo","revoked_at":null,"role":"admin"},"format":1,"index":220,"job":null}', '\x9ffeebb1c816f353c7f360ece14e24847cd495a6d695e7e918a61ab0b9901996'),
	(221, '2027-01-02 05:45:52.173652+00', 'flo', 'token.created', NULL, '{"action":"token.created","actor":"flo","at":"2027-01-02T05:45:52.173652Z","authenticated":true,"details":{"created_at":"2027-01-02T05:45:52.171191Z","expires_at":null,"fingerprint":"879d33ed72ff09f9f3a3889cc8c034398bb52b7d559e2f1bedc91d357f4335f6","name":"di","revoked_at":null,"role":"reviewer","roles":["reviewer","auditor"]},"format":1,"index":221,"job":null}', '\x307bcacc9cd9ddfb3eb62d7973b5a139b8fc3741bdd08db19b2b3cc29e278d5144d9edca1f1b852fb7b09d34d76d2cbd6eb0d9c1d96aaa54f5574bdd57c68b5a'),
	(222, '2027-01-02 05:45:52.206208+00', 'flo', 'job.submitted', '2858a4916ffc4d0fb09a5b5ce4348784', '{"action":"job.submitted","actor":"flo","at":"2027-01-02T05:45:52.206208Z","authenticated":true,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","follows":null,"input_digest":"76eb2bef3dc40c635a56cb650e65d7d798e33d614fcdda0deb1fd428f7c38ead","key":"e0747283854446aebf70a5bf2540d72e","lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"3a0bfc772c56cff891c16c087b4e11477d893caec1ca7dc44c19a3171fd70054","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:52.198734Z","submitted_by":"flo","ticket":null,"title":null,"total":1},"format":1,"index":222,"job":"2858a4916ffc4d0fb09a5b5ce4348784"}', '\x4fef6c8240c66d6c2389432bc19332f415cc02cc96f76cdabb821c4fef1dcbed'),
	(223, '2027-01-02 05:45:52.249397+00', 'worker:example:5547', 'job.started', '2858a4916ffc4d0fb09a5b5ce4348784', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:52.249397Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:52.243817Z"},"format":1,"index":223,"job":"2858a4916ffc4d0fb09a5b5ce4348784"}', '\x99681bf6f050610b559aef4b24e1e296ad2c90788ba0c6b34b8fca12b6af0c0f5d371bd23df816ed380c4e1aac19cf65b00920b2b7ea9ff6046f7d67719de3ccba9666d783d6b56bdeb11666b41ee5b4a3105eeaf54eb3f4a772eff39a9badd603276d8bf6c5e3abc45ac027862ded1f969eb133bdf19419b4535ae234e848d498b8c7b8865761ca44be42f6901272bbc63dfcdfd2b7eef3f84bf14c6d19d66faf10f88af15163364ae97db9f81ccf1b19a148119d2efb5d4414f5279e0b63dc'),
	(224, '2027-01-02 05:45:52.287273+00', 'worker:example:5547', 'chunk.solved', '2858a4916ffc4d0fb09a5b5ce4348784', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:52.287273Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":1,"last_row":1,"results_digest":"424b5023f2137e07238736966bdc12a06ad56dfa12fb194bf6b14635b9752839","solver":1},"format":1,"index":224,"job":"2858a4916ffc4d0fb09a5b5ce4348784"}', '\xa3df44c53ebfd0bcda37a2524ced4da40cef7aa30cb82b103756e3f56a9a6cbb'),
	(225, '2027-01-02 05:45:52.287273+00', 'worker:example:5547', 'job.succeeded', '2858a4916ffc4d0fb09a5b5ce4348784', '{"action":"job.succeeded","actor":"worker:example:5547","at":"2027-01-02T05:45:52.287273Z","authenticated":false,"details":{"codes_digest":"05fc2181328aea5ca6ea853594b33fad3be84ebfc0d358b1b850af3df606e600","finished_at":"2027-01-02T05:45:52.282379Z","plan_digest":"a820fb9daeacf4683f25859269d9eaa207109062114233505644eb4361a829d3","results_digest":"424b5023f2137e07238736966bdc12a06ad56dfa12fb194bf6b14635b9752839","summary":{"collisions":0,"findings":[],"steps":{"1":1},"top_collisions":[]}},"format":1,"index":225,"job":"2858a4916ffc4d0fb09a5b5ce4348784"}', '\xb6f74419f32b8cd4b565e773cf021a23a150e9aeb1673040217091541669f43833dd0a1db7548db85247dd453b79da74d29a052afe4a2bc208e7eb8b7894a362'),
	(226, '2027-01-02 05:45:52.474152+00', 'di', 'review.recorded', '2858a4916ffc4d0fb09a5b5ce4348784', '{"action":"review.recorded","actor":"di","at":"2027-01-02T05:45:52.474152Z","authenticated":true,"details":{"at":"2027-01-02T05:45:52.472294Z","authenticated":true,"decision":"approve","findings":[{"blocking":true,"count":1,"kind":"unapproved","message":"The plan awaits sign-off, and needs 1 more approval.","rows":[]},{"blocking":false,"count":1,"kind":"conflicts","message":"1 old code is sent elsewhere by 1 approved plan not yet applied (c5f33fa116244bd98e777fa3c7d81550): CUR. Decide which plan is right, and reject the other.","rows":[1]}],"plan_digest":"a820fb9daeacf4683f25859269d9eaa207109062114233505644eb4361a829d3","reason":"Read the row","required":1,"review":"approved","reviewer":"di","ticket":null},"format":1,"index":226,"job":"2858a4916ffc4d0fb09a5b5ce4348784"}', '\x5ea933e5c74fe08f9d1c7526194d8f484e073c2d2992ba6d4c3816fe9a055785'),
	(234, '2027-01-02 05:45:52.877915+00', 'worker:example:5547', 'job.failed', '3c4e7c2d56fd46acb735eddbe8462afe', '{"action":"job.failed","actor":"worker:example:5547","at":"2027-01-02T05:45:52.877915Z","authenticated":false,"details":{"error":"Chunk 2 failed 1 times. The last time: MemoryError. Once that is mended, run: ladder retry 3c4e7c2d56fd46acb735eddbe8462afe","finished_at":"2027-01-02T05:45:52.871887Z"},"format":1,"index":234,"job":"3c4e7c2d56fd46acb735eddbe8462afe"}', '\x4e3b0dfda31fb476adf155448fed4358766e062792c80a6af3fed8d3a7788067'),
	(238, '2027-01-02 05:45:52.964468+00', 'ada', 'key.introduced', NULL, '{"action":"key.introduced","actor":"ada","at":"2027-01-02T05:45:52.964468Z","authenticated":false,"details":{"key":"ladder/52d4f03f0089ab69+f38bbd1a+ARojWjifFk6INmQFZapZy0K00G5oXRhaI2cS9C+348Vv"},"format":1,"index":238,"job":null}', '\x2aac89686cd437cbf1a52e917038d729a12cb38c1d71f6323bce1bb079349ee9'),
	(227, '2027-01-02 05:45:52.705772+00', 'ada', 'job.submitted', '1938f4bf0aad4d128be755e74811facc', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:52.705772Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","follows":null,"input_digest":"a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{"invalid_rows":1},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":["Invalid rows: 1 (row 5: the old code is empty)."],"sha256":"cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:52.700801Z","submitted_by":"ada","ticket":null,"title":null,"total":6},"format":1,"index":227,"job":"1938f4bf0aad4d128be755e74811facc"}', '\xa8b9085524ca12466469d8bc9b16dca0eb1ebc86f644edeaea6adb67847f2412a38a5dd0c015c729ae3e9fc212dc7af70789303db088c8a58eacaaa037654d41a78499d3c0102d1dbd3d2bb1178b000699cdfd80eb04ba15332e74354c9f234d'),
	(228, '2027-01-02 05:45:52.718671+00', 'worker:example:5547', 'job.started', '1938f4bf0aad4d128be755e74811facc', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:52.718671Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:52.717642Z"},"format":1,"index":228,"job":"1938f4bf0aad4d128be755e74811facc"}', '\x1bc54831f5b87ae30f6ada3f0417c4ac903ed0d7858bbf4ab1805caf1011b4d1'),
	(229, '2027-01-02 05:45:52.746262+00', 'worker:example:5547', 'chunk.solved', '1938f4bf0aad4d128be755e74811facc', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:52.746262Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1,"unknown_new":1},"first_row":3,"ids_digest":"94f116918421b6781e06e1174a92b6b333f5026bb9fa54e9d25b72fa49447b4b","last_row":4,"results_digest":"8dbdeaa47a774ce6d5da50bde422e0506d022206906d071fe49392fd2640fb94","solver":1},"format":1,"index":229,"job":"1938f4bf0aad4d128be755e74811facc"}', '\xeab3b26d05f98e60c1a985ed19e999cee8f7bfbf2360eaf696dd8cdbab395f988b5b39e12e8d55541d8de8bb40203f963e4011e72317ef4998a8cfc18b78db61'),
	(230, '2027-01-02 05:45:52.796126+00', 'ada', 'job.cancelled', '1938f4bf0aad4d128be755e74811facc', '{"action":"job.cancelled","actor":"ada","at":"2027-01-02T05:45:52.796126Z","authenticated":false,"details":{"error":null,"finished_at":"2027-01-02T05:45:52.794936Z"},"format":1,"index":230,"job":"1938f4bf0aad4d128be755e74811facc"}', '\xe90fb2d259fc19ff51a707ddc3eb5be3edbbb41d9741f4e213ff42dc49865ca5'),
	(231, '2027-01-02 05:45:52.828983+00', 'ada', 'job.submitted', '3c4e7c2d56fd46acb735eddbe8462afe', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:52.828983Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","follows":null,"input_digest":"a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{"invalid_rows":1},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":["Invalid rows: 1 (row 5: the old code is empty)."],"sha256":"cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:52.820718Z","submitted_by":"ada","ticket":null,"title":null,"total":6},"format":1,"index":231,"job":"3c4e7c2d56fd46acb735eddbe8462afe"}', '\x8a1327ffe9f01882a1a098d080f09e255cf3192f286c512c130be70363b5367a7fbf87c718df4a939ba420ec1cc923b7a3320f412d3a74f06acfd9017fdd282375c639122773c3c93447e18637212a2e8a460985380983a72a87939dccbef3c22bc5171c89e2f7a113a3675c5dd6469a4c6060524f850e1e617365cd3a134eb0'),
	(232, '2027-01-02 05:45:52.849385+00', 'worker:example:5547', 'job.started', '3c4e7c2d56fd46acb735eddbe8462afe', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:52.849385Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:52.848338Z"},"format":1,"index":232,"job":"3c4e7c2d56fd46acb735eddbe8462afe"}', '\xb1c03de6bdb487fae5f6ecbe95982c932e65c25ce1663b1c575f9383e8cd15b4'),
	(233, '2027-01-02 05:45:52.85683+00', 'worker:example:5547', 'chunk.solved', '3c4e7c2d56fd46acb735eddbe8462afe', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:52.856830Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"ids_digest":"95670a9550dfa2fe0a3904cf5f1b97809f5090cdcdffd7e633429ccb1fbcdd0d","last_row":2,"results_digest":"7bdf805788cd654209828ac94286c470005dee497d3e253fde8fab4a266e08b5","solver":1},"format":1,"index":233,"job":"3c4e7c2d56fd46acb735eddbe8462afe"}', '\xa044822ae58d57374be2ece5c626b11dfbe2f0e2391412d9551244ee32b1e7fbe1081dcf21e394589f64a15695eb5ed731446c5541560fca2539372b9c308972'),
	(235, '2027-01-02 05:45:52.898739+00', 'ada', 'job.submitted', '93b24eb518d446bb92ae2fb3654249d6', '{"action":"job.submitted","actor":"ada","at":"2027-01-02T05:45:52.898739Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a","follows":null,"input_digest":"a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942","key":null,"lookup":false,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{"invalid_rows":1},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":["Invalid rows: 1 (row 5: the old code is empty)."],"sha256":"cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971","sheet":null},"replaces":null,"rule_notes":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2027-01-02T05:45:52.888439Z","submitted_by":"ada","ticket":null,"title":null,"total":6},"format":1,"index":235,"job":"93b24eb518d446bb92ae2fb3654249d6"}', '\xec15cc496457669403be063ca8e30ddbea63190cbdd4c433905e9c02ca56c89cfc6dc175d85c9ff76470ca141f443db125ed26bb871aba4ce6af50681e7aa60dabfe902b7b72d67fd4fb6501b8085b3768a689f5b43c8ee56622e0c4fea3c4b5'),
	(236, '2027-01-02 05:45:52.9082+00', 'worker:example:5547', 'job.started', '93b24eb518d446bb92ae2fb3654249d6', '{"action":"job.started","actor":"worker:example:5547","at":"2027-01-02T05:45:52.908200Z","authenticated":false,"details":{"started_at":"2027-01-02T05:45:52.907227Z"},"format":1,"index":236,"job":"93b24eb518d446bb92ae2fb3654249d6"}', '\xb9b98496455a923cc99851481637eb9223165143fea95aaa44c7ecd35a47a4bf'),
	(237, '2027-01-02 05:45:52.931692+00', 'worker:example:5547', 'chunk.solved', '93b24eb518d446bb92ae2fb3654249d6', '{"action":"chunk.solved","actor":"worker:example:5547","at":"2027-01-02T05:45:52.931692Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":1,"unknown_new":1},"first_row":3,"ids_digest":"94f116918421b6781e06e1174a92b6b333f5026bb9fa54e9d25b72fa49447b4b","last_row":4,"results_digest":"8dbdeaa47a774ce6d5da50bde422e0506d022206906d071fe49392fd2640fb94","solver":1},"format":1,"index":237,"job":"93b24eb518d446bb92ae2fb3654249d6"}', '\x174100422adf0cc861225a265f185690c7bee4a37ae9f64a92007e5dad518dcf46d902c12d8b6f177ad3084cd09e935dc89a24226f3161dbf5b276857f5a6379');


--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit_head VALUES
	(1, 'ladder/52d4f03f0089ab69', 239);


--
-- Data for Name: bridges; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.bridges VALUES
	(1, '{"bridges":[{"register":["BRD"],"unblocks":[7]},{"register":["FAR"],"unblocks":[6]}],"minimal":false,"register":["BRD","FAR"],"unblocks":[6,7],"unbridged":[]}'),
	(4, '{"bridges":[{"register":["SOV"],"unblocks":[1]}],"minimal":true,"register":["SOV"],"unblocks":[1],"unbridged":[]}');


--
-- Data for Name: catalogue_parts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.catalogue_parts VALUES
	(1, 1, 'BND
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
'),
	(2, 1, 'BND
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
'),
	(3, 1, '1011
1012
1022
111
112
'),
	(4, 1, '0011
0012
0022
1022
'),
	(5, 1, 'ABND
ABNK
ACAP
ACAR
ACRD
ACUR
AFUR
AFXD
AFXR
ALOL
ALON
APAN
APEN
ASAL
ASAN
ASAV
ASOL
ASON
'),
	(6, 1, 'BBND
BBNK
BCAP
BCAR
BCRD
BCUR
BFUR
BFXD
BFXR
BLOL
BLON
BPAN
BPEN
BSAL
BSAN
BSAV
BSOL
BSON
'),
	(7, 1, 'CBND
CBNK
CCAP
CCAR
CCRD
CCUR
CFUR
CFXD
CFXR
CLOL
CLON
CPAN
CPEN
CSAL
CSAN
CSAV
CSOL
CSON
'),
	(8, 1, 'DBND
DBNK
DCAP
DCAR
DCRD
DCUR
DFUR
DFXD
DFXR
DLOL
DLON
DPAN
DPEN
DSAL
DSAN
DSAV
DSOL
DSON
'),
	(9, 1, 'EBND
EBNK
ECAP
ECAR
ECRD
ECUR
EFUR
EFXD
EFXR
ELOL
ELON
EPAN
EPEN
ESAL
ESAN
ESAV
ESOL
ESON
'),
	(10, 1, 'FBND
FBNK
FCAP
FCAR
FCRD
FCUR
FFUR
FFXD
FFXR
FLOL
FLON
FPAN
FPEN
FSAL
FSAN
FSAV
FSOL
FSON
'),
	(11, 1, 'GBND
GBNK
GCAP
GCAR
GCRD
GCUR
GFUR
GFXD
GFXR
GLOL
GLON
GPAN
GPEN
GSAL
GSAN
GSAV
GSOL
GSON
'),
	(12, 1, 'HBND
HBNK
HCAP
HCAR
HCRD
HCUR
HFUR
HFXD
HFXR
HLOL
HLON
HPAN
HPEN
HSAL
HSAN
HSAV
HSOL
HSON
'),
	(13, 1, 'IBND
IBNK
ICAP
ICAR
ICRD
ICUR
IFUR
IFXD
IFXR
ILOL
ILON
IPAN
IPEN
ISAL
ISAN
ISAV
ISOL
ISON
'),
	(14, 1, 'JBND
JBNK
JCAP
JCAR
JCRD
JCUR
JFUR
JFXD
JFXR
JLOL
JLON
JPAN
JPEN
JSAL
JSAN
JSAV
JSOL
JSON
'),
	(15, 1, 'KBND
KBNK
KCAP
KCAR
KCRD
KCUR
KFUR
KFXD
KFXR
KLOL
KLON
KPAN
KPEN
KSAL
KSAN
KSAV
KSOL
KSON
'),
	(16, 1, 'LBND
LBNK
LCAP
LCAR
LCRD
LCUR
LFUR
LFXD
LFXR
LLOL
LLON
LPAN
LPEN
LSAL
LSAN
LSAV
LSOL
LSON
'),
	(17, 1, 'MBND
MBNK
MCAP
MCAR
MCRD
MCUR
MFUR
MFXD
MFXR
MLOL
MLON
MPAN
MPEN
MSAL
MSAN
MSAV
MSOL
MSON
'),
	(18, 1, 'NBND
NBNK
NCAP
NCAR
NCRD
NCUR
NFUR
NFXD
NFXR
NLOL
NLON
NPAN
NPEN
NSAL
NSAN
NSAV
NSOL
NSON
'),
	(19, 1, 'S10
S11
S12
');


--
-- Data for Name: catalogue_versions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.catalogue_versions VALUES
	(1, 'products', 1, '61e9b33190a3cd70c06c86cb2867cfa87c9be18bcaa2d9e27b033d41d5a2e563', 18, 'upper', '[3]', 'ada', '2027-01-02 05:45:39.135959+00'),
	(2, 'products', 2, '69e00a00cbe37d111ff4a2a715ce37735d8ad4ccb35fdef56d21161f8abeb88a', 20, 'upper', '[3]', 'ada', '2027-01-02 05:45:39.508609+00'),
	(3, 'damaged', 1, '2999c7c81f9dca694d7dcf455f590632d3c7b0a9b770f9149e9f2d7a0b6df57b', 5, 'keep', '[3, 4]', 'ada', '2027-01-02 05:45:40.810939+00'),
	(4, 'branches', 1, 'a5c825ec4b6cdc23b51ca42f5d772f2d53da5fdddf614ceff29ef32420e98d43', 4, 'keep', '[4]', 'ada', '2027-01-02 05:45:40.817469+00'),
	(5, 'runbook_only_sql', 1, 'c2e97124b7e743a1a8bea135bee635e20cae216feedb04c8110ed4851864e97a', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:43.697495+00'),
	(6, 'in_progress_sql', 1, '12f41212d4082c6728d0d3fe906f56ed69b1fa882e2bbfb2bf4f3d771b6d4389', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:44.346747+00'),
	(7, 'runbook_only_csv', 1, 'cbfc81a3730930c44c83b565ee0a0b8d83d6773bb9ad3b04a3bc01bab78b9beb', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:45.115483+00'),
	(8, 'in_progress_csv', 1, 'd977cba2b1cf10258acacfcc315451a93c5daeb423110a502db1fe4ab6a8839e', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:45.480198+00'),
	(9, 'not_started', 1, '37452ec4006702ba1a02824b2430284366e7e749968ad8c257a0f963a9155dd7', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:45.895253+00'),
	(10, 'wrong', 1, '76a2ddfdb19347e3efa45984046803a8596dd7df27b79215483c827dbca3256d', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:46.638658+00'),
	(11, 'unproved', 1, '156f1f8e5abf1df4c67216eecc25437cc0bcb5346e44dc9d866b8cd582a52f03', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:47.038464+00'),
	(12, 'rehearsal', 1, '11e64b275b3334278731cda91ed2de4d8c7e804d6dd337a2f232f7d502aefe76', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:47.829433+00'),
	(13, 'no_runbook', 1, '9c9bb291f131aa87d23d2f11ffd1760d02af23c81f0970f0e391e25f5107e729', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:48.342974+00'),
	(14, 'approved_late', 1, '5b9a601c93bf04b595c69b88e182a10c0e151a452ef7c7826b678e9b8ad51da8', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:48.55214+00'),
	(15, 'rejected_midway', 1, '453d59e4e7be7f00f29011f1994fbc71559b1510ff72fc10d799a8d9d5d29a67', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:48.760844+00'),
	(16, 'abandoned', 1, '07f444ca939df9c5c0f3f9ad52b5fa2cbfb5de6403a75786fa3160312e61e0b1', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:49.213359+00'),
	(17, 'swap_sql', 1, '9e94b8216b4802b75637b9af339678dad867c47ad09b8d31c7082101be69fe68', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:50.08413+00'),
	(18, 'swap_csv', 1, '18869085a05e5c81dacaf7747a8013bea0f9aea6ae80b7116a45c56b7a47a40b', 18, 'upper', '[4]', 'ada', '2027-01-02 05:45:51.320541+00'),
	(19, 'split', 1, 'a67c390140e54f4bb1d367739100cd2d28a0ad4a4ff11ab80a48ac6d3460a13b', 3, 'upper', '[3]', 'ada', '2027-01-02 05:45:51.56147+00');


--
-- Data for Name: chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chunks VALUES
	(1, 1, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:39.207367+00', NULL, '2027-01-02 05:45:39.235301+00', '2027-01-02 05:45:39.273705+00'),
	(2, 1, 2, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:39.207424+00', NULL, '2027-01-02 05:45:39.297999+00', '2027-01-02 05:45:39.310566+00'),
	(3, 1, 3, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:39.28813+00', NULL, '2027-01-02 05:45:39.325959+00', '2027-01-02 05:45:39.337583+00'),
	(4, 1, 4, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:39.318324+00', NULL, '2027-01-02 05:45:39.348997+00', '2027-01-02 05:45:39.359395+00'),
	(5, 1, 5, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:39.362755+00', NULL, '2027-01-02 05:45:39.373585+00', '2027-01-02 05:45:39.398145+00'),
	(6, 1, 0, 'bridge', 0, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:39.45483+00', NULL, '2027-01-02 05:45:39.466194+00', '2027-01-02 05:45:39.482199+00'),
	(8, 2, 2, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:39.788759+00', NULL, '2027-01-02 05:45:39.79855+00', '2027-01-02 05:45:39.823618+00'),
	(7, 2, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:39.788807+00', NULL, '2027-01-02 05:45:39.83867+00', '2027-01-02 05:45:39.855676+00'),
	(9, 2, 3, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:39.866565+00', NULL, '2027-01-02 05:45:39.873573+00', '2027-01-02 05:45:39.892724+00'),
	(10, 3, 1, 'last', 2, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:39.928954+00', NULL, '2027-01-02 05:45:39.94511+00', '2027-01-02 05:45:39.961816+00'),
	(11, 4, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:40.169633+00', NULL, '2027-01-02 05:45:40.177151+00', '2027-01-02 05:45:40.187574+00'),
	(12, 4, 0, 'bridge', 0, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:40.230649+00', NULL, '2027-01-02 05:45:40.241095+00', '2027-01-02 05:45:40.253588+00'),
	(13, 5, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:40.26369+00', NULL, '2027-01-02 05:45:40.267863+00', '2027-01-02 05:45:40.273478+00'),
	(14, 6, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:40.377234+00', NULL, '2027-01-02 05:45:40.38782+00', '2027-01-02 05:45:40.399435+00'),
	(15, 7, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:40.440544+00', NULL, '2027-01-02 05:45:40.454092+00', '2027-01-02 05:45:40.465921+00'),
	(16, 8, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:40.628512+00', NULL, '2027-01-02 05:45:40.642873+00', '2027-01-02 05:45:40.653517+00'),
	(17, 9, 1, 'last', 2, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:40.82835+00', NULL, '2027-01-02 05:45:40.832974+00', '2027-01-02 05:45:40.846515+00'),
	(18, 10, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:40.860859+00', NULL, '2027-01-02 05:45:40.867586+00', '2027-01-02 05:45:40.874742+00'),
	(19, 11, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:41.132136+00', NULL, '2027-01-02 05:45:41.147564+00', '2027-01-02 05:45:41.162798+00'),
	(20, 11, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:41.165757+00', NULL, '2027-01-02 05:45:41.174899+00', '2027-01-02 05:45:41.188902+00'),
	(21, 12, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:43.717892+00', NULL, '2027-01-02 05:45:43.740614+00', '2027-01-02 05:45:43.768498+00'),
	(22, 12, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:43.770556+00', NULL, '2027-01-02 05:45:43.778476+00', '2027-01-02 05:45:43.793893+00'),
	(23, 13, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:44.370035+00', NULL, '2027-01-02 05:45:44.384765+00', '2027-01-02 05:45:44.409552+00'),
	(24, 13, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:44.412015+00', NULL, '2027-01-02 05:45:44.421566+00', '2027-01-02 05:45:44.443691+00'),
	(25, 14, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:45.13357+00', NULL, '2027-01-02 05:45:45.152466+00', '2027-01-02 05:45:45.189553+00'),
	(26, 14, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:45.192471+00', NULL, '2027-01-02 05:45:45.206883+00', '2027-01-02 05:45:45.232493+00'),
	(27, 15, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:45.495757+00', NULL, '2027-01-02 05:45:45.50537+00', '2027-01-02 05:45:45.521581+00'),
	(28, 15, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:45.523573+00', NULL, '2027-01-02 05:45:45.52708+00', '2027-01-02 05:45:45.547202+00'),
	(29, 16, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:45.90645+00', NULL, '2027-01-02 05:45:45.918929+00', '2027-01-02 05:45:45.933774+00'),
	(30, 16, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:45.937938+00', NULL, '2027-01-02 05:45:45.945481+00', '2027-01-02 05:45:45.959242+00'),
	(31, 17, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:46.653578+00', NULL, '2027-01-02 05:45:46.661613+00', '2027-01-02 05:45:46.701589+00'),
	(32, 17, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:46.703581+00', NULL, '2027-01-02 05:45:46.710272+00', '2027-01-02 05:45:46.737632+00'),
	(33, 18, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:47.056948+00', NULL, '2027-01-02 05:45:47.070694+00', '2027-01-02 05:45:47.091111+00'),
	(34, 18, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:47.093263+00', NULL, '2027-01-02 05:45:47.096809+00', '2027-01-02 05:45:47.106043+00'),
	(35, 19, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:47.845108+00', NULL, '2027-01-02 05:45:47.853036+00', '2027-01-02 05:45:47.885636+00'),
	(36, 19, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:47.888635+00', NULL, '2027-01-02 05:45:47.906618+00', '2027-01-02 05:45:47.918736+00'),
	(37, 20, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:48.350356+00', NULL, '2027-01-02 05:45:48.355354+00', '2027-01-02 05:45:48.36513+00'),
	(38, 20, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:48.36707+00', NULL, '2027-01-02 05:45:48.370181+00', '2027-01-02 05:45:48.377721+00'),
	(39, 21, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:48.560357+00', NULL, '2027-01-02 05:45:48.567273+00', '2027-01-02 05:45:48.580977+00'),
	(40, 21, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:48.583534+00', NULL, '2027-01-02 05:45:48.588508+00', '2027-01-02 05:45:48.60127+00'),
	(41, 22, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:48.772576+00', NULL, '2027-01-02 05:45:48.777624+00', '2027-01-02 05:45:48.793579+00'),
	(42, 22, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:48.795442+00', NULL, '2027-01-02 05:45:48.798584+00', '2027-01-02 05:45:48.809133+00'),
	(43, 23, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:49.22433+00', NULL, '2027-01-02 05:45:49.231581+00', '2027-01-02 05:45:49.250151+00'),
	(44, 23, 2, 'last', 1, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:49.253206+00', NULL, '2027-01-02 05:45:49.258738+00', '2027-01-02 05:45:49.273724+00'),
	(45, 24, 1, 'last', 2, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:50.103148+00', NULL, '2027-01-02 05:45:50.115697+00', '2027-01-02 05:45:50.140919+00'),
	(46, 25, 1, 'last', 2, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:51.328163+00', NULL, '2027-01-02 05:45:51.333056+00', '2027-01-02 05:45:51.342944+00'),
	(47, 26, 1, 'last', 2, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:51.57235+00', NULL, '2027-01-02 05:45:51.581869+00', '2027-01-02 05:45:51.601588+00'),
	(48, 27, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2027-01-02 05:45:52.205453+00', NULL, '2027-01-02 05:45:52.222158+00', '2027-01-02 05:45:52.276816+00'),
	(51, 28, 3, 'last', 2, 6, 'waiting', 0, 0, NULL, NULL, NULL, NULL, NULL),
	(50, 28, 2, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:52.704311+00', NULL, '2027-01-02 05:45:52.717056+00', '2027-01-02 05:45:52.733557+00'),
	(49, 28, 1, 'rows', 2, 6, 'running', 1, 0, NULL, '2027-01-02 05:45:52.704359+00', '2027-01-02 05:46:52.759496+00', '2027-01-02 05:45:52.759496+00', NULL),
	(54, 29, 3, 'last', 2, 6, 'waiting', 0, 0, NULL, NULL, NULL, NULL, NULL),
	(52, 29, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:52.828482+00', NULL, '2027-01-02 05:45:52.847689+00', '2027-01-02 05:45:52.853881+00'),
	(53, 29, 2, 'rows', 2, 6, 'failed', 1, 1, 'MemoryError.', '2027-01-02 05:45:52.82853+00', NULL, '2027-01-02 05:45:52.859806+00', NULL),
	(57, 30, 3, 'last', 2, 6, 'waiting', 0, 0, NULL, NULL, NULL, NULL, NULL),
	(56, 30, 2, 'rows', 2, 6, 'done', 1, 0, NULL, '2027-01-02 05:45:52.897597+00', NULL, '2027-01-02 05:45:52.906676+00', '2027-01-02 05:45:52.919811+00'),
	(55, 30, 1, 'rows', 2, 6, 'running', 1, 0, NULL, '2027-01-02 05:45:52.89765+00', '2027-01-02 05:45:52.935286+00', '2027-01-02 05:45:52.934286+00', NULL);


--
-- Data for Name: counters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.counters VALUES
	('index_builds', 18);


--
-- Data for Name: held_forms; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: inputs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inputs VALUES
	(1, 1, '{"cells":["SAV","LON","Legacy savings"],"new":"LON","old":"SAV","problem":null,"row":2}
{"cells":["SAL","PEN","Salary account"],"new":"PEN","old":"SAL","problem":null,"row":3}
'),
	(1, 2, '{"cells":["LOL","SAN","Loyalty loan"],"new":"SAN","old":"LOL","problem":null,"row":4}
{"cells":["SAX","SOL","Retired saver"],"new":"SOL","old":"SAX","problem":null,"row":5}
'),
	(1, 3, '{"cells":["CAP","FXD","Capital notes"],"new":"FXD","old":"CAP","problem":null,"row":6}
{"cells":["BND","CRD","Bond card"],"new":"CRD","old":"BND","problem":null,"row":7}
'),
	(1, 4, '{"cells":["SAV","LOM","Misspelt loan"],"new":"LOM","old":"SAV","problem":null,"row":8}
{"cells":["CUR","LOAN","Current account"],"new":"LOAN","old":"CUR","problem":null,"row":9}
'),
	(1, 5, '{"cells":["","LON","Unassigned"],"new":"LON","old":"","problem":"the old code is empty","row":10}
'),
	(2, 1, '{"cells":["CAP","FXD","Capital notes"],"new":"FXD","old":"CAP","problem":null,"row":6}
{"cells":["BND","CRD","Bond card"],"new":"CRD","old":"BND","problem":null,"row":7}
'),
	(2, 2, '{"cells":["SAV","LOM","Misspelt loan"],"new":"LOM","old":"SAV","problem":null,"row":8}
{"cells":["CUR","LOAN","Current account"],"new":"LOAN","old":"CUR","problem":null,"row":9}
'),
	(2, 3, '{"cells":["","LON","Unassigned"],"new":"LON","old":"","problem":"the old code is empty","row":10}
'),
	(3, 1, '{"cells":null,"new":"SAL","old":"SAV","problem":null,"row":1}
{"cells":null,"new":"SAN","old":"SAV","problem":null,"row":2}
'),
	(4, 1, '{"cells":null,"new":"LON","old":"SAV","problem":null,"row":1}
'),
	(5, 1, '{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":1}
'),
	(6, 1, '{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":1}
'),
	(7, 1, '{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":1}
'),
	(8, 1, '{"cells":null,"new":"BNK","old":"BND","problem":null,"row":1}
'),
	(9, 1, '{"cells":["11","22","north"],"new":"22","old":"11","problem":null,"row":2}
{"cells":["12","1022","south"],"new":"1022","old":"12","problem":null,"row":3}
'),
	(10, 1, '{"cells":["0011","0022","north"],"new":"0022","old":"0011","problem":null,"row":2}
'),
	(11, 1, '{"cells":["SAV","LON","Legacy savings"],"new":"LON","old":"SAV","problem":null,"row":2}
{"cells":["SAL","PEN","Salary account"],"new":"PEN","old":"SAL","problem":null,"row":3}
'),
	(11, 2, '{"cells":["CAP","FXD","Capital notes"],"new":"FXD","old":"CAP","problem":null,"row":4}
'),
	(12, 1, '{"cells":null,"new":"ALON","old":"ASAV","problem":null,"row":1}
{"cells":null,"new":"APEN","old":"ASAL","problem":null,"row":2}
'),
	(12, 2, '{"cells":null,"new":"AFXD","old":"ACAP","problem":null,"row":3}
'),
	(13, 1, '{"cells":null,"new":"BLON","old":"BSAV","problem":null,"row":1}
{"cells":null,"new":"BPEN","old":"BSAL","problem":null,"row":2}
'),
	(13, 2, '{"cells":null,"new":"BFXD","old":"BCAP","problem":null,"row":3}
'),
	(14, 1, '{"cells":null,"new":"CLON","old":"CSAV","problem":null,"row":1}
{"cells":null,"new":"CPEN","old":"CSAL","problem":null,"row":2}
'),
	(14, 2, '{"cells":null,"new":"CFXD","old":"CCAP","problem":null,"row":3}
'),
	(15, 1, '{"cells":null,"new":"DLON","old":"DSAV","problem":null,"row":1}
{"cells":null,"new":"DPEN","old":"DSAL","problem":null,"row":2}
'),
	(15, 2, '{"cells":null,"new":"DFXD","old":"DCAP","problem":null,"row":3}
'),
	(16, 1, '{"cells":null,"new":"ELON","old":"ESAV","problem":null,"row":1}
{"cells":null,"new":"EPEN","old":"ESAL","problem":null,"row":2}
'),
	(16, 2, '{"cells":null,"new":"EFXD","old":"ECAP","problem":null,"row":3}
'),
	(17, 1, '{"cells":null,"new":"FLON","old":"FSAV","problem":null,"row":1}
{"cells":null,"new":"FPEN","old":"FSAL","problem":null,"row":2}
'),
	(17, 2, '{"cells":null,"new":"FFXD","old":"FCAP","problem":null,"row":3}
'),
	(18, 1, '{"cells":null,"new":"GLON","old":"GSAV","problem":null,"row":1}
{"cells":null,"new":"GPEN","old":"GSAL","problem":null,"row":2}
'),
	(18, 2, '{"cells":null,"new":"GFXD","old":"GCAP","problem":null,"row":3}
'),
	(19, 1, '{"cells":null,"new":"HLON","old":"HSAV","problem":null,"row":1}
{"cells":null,"new":"HPEN","old":"HSAL","problem":null,"row":2}
'),
	(19, 2, '{"cells":null,"new":"HFXD","old":"HCAP","problem":null,"row":3}
'),
	(20, 1, '{"cells":null,"new":"ILON","old":"ISAV","problem":null,"row":1}
{"cells":null,"new":"IPEN","old":"ISAL","problem":null,"row":2}
'),
	(20, 2, '{"cells":null,"new":"IFXD","old":"ICAP","problem":null,"row":3}
'),
	(21, 1, '{"cells":null,"new":"JLON","old":"JSAV","problem":null,"row":1}
{"cells":null,"new":"JPEN","old":"JSAL","problem":null,"row":2}
'),
	(21, 2, '{"cells":null,"new":"JFXD","old":"JCAP","problem":null,"row":3}
'),
	(22, 1, '{"cells":null,"new":"KLON","old":"KSAV","problem":null,"row":1}
{"cells":null,"new":"KPEN","old":"KSAL","problem":null,"row":2}
'),
	(22, 2, '{"cells":null,"new":"KFXD","old":"KCAP","problem":null,"row":3}
'),
	(23, 1, '{"cells":null,"new":"LLON","old":"LSAV","problem":null,"row":1}
{"cells":null,"new":"LPEN","old":"LSAL","problem":null,"row":2}
'),
	(23, 2, '{"cells":null,"new":"LFXD","old":"LCAP","problem":null,"row":3}
'),
	(24, 1, '{"cells":null,"new":"MLON","old":"MSAV","problem":null,"row":1}
{"cells":null,"new":"MSAV","old":"MLON","problem":null,"row":2}
'),
	(25, 1, '{"cells":null,"new":"NLON","old":"NSAV","problem":null,"row":1}
{"cells":null,"new":"NSAV","old":"NLON","problem":null,"row":2}
'),
	(26, 1, '{"cells":null,"new":"S11","old":"S10","problem":null,"row":1}
{"cells":null,"new":"S12","old":"S10","problem":null,"row":2}
'),
	(27, 1, '{"cells":null,"new":"FUR","old":"CUR","problem":null,"row":1}
'),
	(28, 1, '{"cells":null,"new":"LON","old":"SAV","problem":null,"row":1}
{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":2}
'),
	(28, 2, '{"cells":null,"new":"CRD","old":"BND","problem":null,"row":3}
{"cells":null,"new":"LOM","old":"SAV","problem":null,"row":4}
'),
	(28, 3, '{"cells":null,"new":"LON","old":"","problem":"the old code is empty","row":5}
{"cells":null,"new":"SOL","old":"SAX","problem":null,"row":6}
'),
	(29, 1, '{"cells":null,"new":"LON","old":"SAV","problem":null,"row":1}
{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":2}
'),
	(29, 2, '{"cells":null,"new":"CRD","old":"BND","problem":null,"row":3}
{"cells":null,"new":"LOM","old":"SAV","problem":null,"row":4}
'),
	(29, 3, '{"cells":null,"new":"LON","old":"","problem":"the old code is empty","row":5}
{"cells":null,"new":"SOL","old":"SAX","problem":null,"row":6}
'),
	(30, 1, '{"cells":null,"new":"LON","old":"SAV","problem":null,"row":1}
{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":2}
'),
	(30, 2, '{"cells":null,"new":"CRD","old":"BND","problem":null,"row":3}
{"cells":null,"new":"LOM","old":"SAV","problem":null,"row":4}
'),
	(30, 3, '{"cells":null,"new":"LON","old":"","problem":"the old code is empty","row":5}
{"cells":null,"new":"SOL","old":"SAX","problem":null,"row":6}
');


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs VALUES
	(3, 'c8f7839c2d3843768f869e3782784df3', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "d1656db0ebd06bc40af2345e50ff9c1a8a4241024f10cdb26578933636ac4e0f", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '1152cd35af7b8a969a5ab528aa8170f6d4721a9ae749d144dd46359d57102017', NULL, NULL, 2, 0, 0, 0, 0, 0, 0, 2, NULL, '{"steps": {"1": 2}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "splits", "blocking": true, "count": 1, "rows": [1, 2], "message": "1 old code is sent to several new ones: SAV. The plan does not say which account goes where."}]}', '49e0a0f785b0b0b506fa605a1ab9496dcbd7b7cc9a8826f16571abc79c867f53', 'rejected', 1, 'ada', '2027-01-02 05:45:39.924048+00', '2027-01-02 05:45:39.949333+00', '2027-01-02 05:45:39.963647+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(1, 'c5f33fa116244bd98e777fa3c7d81550', 'succeeded', 1, '{"avoid": ["CUR"], "lock": [], "max_steps": null, "require_old": false}', '{"name": "mapping.csv", "sha256": "28da7bccdb304e262a0fff2b0c0d97b14002357fae6034c8543d983e3c6d84bd", "format": "csv", "encoding": "utf-8", "delimiter": ",", "sheet": null, "header_row": 1, "columns": ["old", "new", "product"], "code_columns": [1, 2], "counts": {"invalid_rows": 1}, "notes": ["Row 1 (''old'', ''new'', ''product'') was read as the header.", "Invalid rows: 1 (row 10: the old code is empty)."]}', '9bdd6ff6d1825d04cb57d341b69da79a2ed6d13f8b57a94f8dc79fc7ef78dfd7', 'first', NULL, 9, 1, 1, 1, 0, 1, 1, 4, NULL, '{"steps": {"3": 3, "2": 1}, "collisions": 4, "top_collisions": [{"code": "SAN", "chains": 2, "rows": [2, 3], "shared": true, "end_of_row": 4}, {"code": "SON", "chains": 2, "rows": [2, 4], "shared": true, "end_of_row": null}, {"code": "LON", "chains": 1, "rows": [4], "shared": false, "end_of_row": 2}, {"code": "SAL", "chains": 1, "rows": [5], "shared": false, "end_of_row": 3}], "findings": [{"kind": "exceptions", "blocking": true, "count": 5, "rows": [6, 7, 8, 9, 10], "message": "5 rows have no chain: 1 invalid, 1 length_mismatch, 1 unknown_new, 1 no_chain, 1 blocked."}, {"kind": "splits", "blocking": true, "count": 1, "rows": [2, 8], "message": "1 old code is sent to several new ones: SAV. The plan does not say which account goes where."}, {"kind": "crossings", "blocking": false, "count": 5, "rows": [2, 3, 4, 5], "message": "Chains pass through 5 registered codes, which may hold accounts of their own: LON, PAN, SAL and 2 more. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '09dedf1c29dde3ebaae30a18960e008b10a84725d09a69975bdfa3681fa6c450', 'approved', 1, 'ada', '2027-01-02 05:45:39.187309+00', '2027-01-02 05:45:39.237003+00', '2027-01-02 05:45:39.400226+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(2, '29af3911a1a845369b25139b4d83d2b4', 'succeeded', 2, '{"avoid": ["CUR"], "lock": [], "max_steps": null, "require_old": false}', '{"name": "mapping.csv", "sha256": "28da7bccdb304e262a0fff2b0c0d97b14002357fae6034c8543d983e3c6d84bd", "format": "csv", "encoding": "utf-8", "delimiter": ",", "sheet": null, "header_row": 1, "columns": ["old", "new", "product"], "code_columns": [1, 2], "counts": {"invalid_rows": 1, "planned_rows": 4}, "notes": ["Row 1 (''old'', ''new'', ''product'') was read as the header.", "Invalid rows: 1 (row 10: the old code is empty).", "4 rows have a chain in job c5f33fa116244bd98e777fa3c7d81550 already."]}', 'f3cd7851cfbf824fab38f1a323c89537a06f6992a5d657a1e803a09e5443e1b3', NULL, NULL, 5, 1, 1, 1, 0, 0, 0, 2, NULL, '{"steps": {"4": 1, "2": 1}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "exceptions", "blocking": true, "count": 3, "rows": [8, 9, 10], "message": "3 rows have no chain: 1 invalid, 1 length_mismatch, 1 unknown_new."}, {"kind": "crossings", "blocking": false, "count": 4, "rows": [6, 7], "message": "Chains pass through 4 registered codes, which may hold accounts of their own: BRD, CAR, FAR and 1 more. Of these, 4 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '28c5908ccdb828f06af0dfaa62bafb5f34f894af63757dac7d230ba4b144b750', 'pending', 1, 'ada', '2027-01-02 05:45:39.777658+00', '2027-01-02 05:45:39.799179+00', '2027-01-02 05:45:39.894576+00', NULL, NULL, NULL, NULL, false, NULL, 'c5f33fa116244bd98e777fa3c7d81550', NULL, NULL),
	(4, '676eabb24f924d1db01b14268e9af3c0', 'succeeded', 2, '{"avoid": ["SAL", "SAN"], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "b7b1e4a9fc12ef36c81ca83d8d2fb7680cd12f4c8f05c1ef715f3dd846e01db6", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', 'cad5a5a354e492fde9b138c1ac8b3535b339d0af08bbb85086a47e82349d43a1', NULL, NULL, 1, 0, 0, 0, 0, 0, 1, 0, NULL, '{"steps": {}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "exceptions", "blocking": true, "count": 1, "rows": [1], "message": "1 row has no chain: 1 blocked."}]}', '16cb714a23254c672e99693b6c6edc904c6b61b32286a4bb88b0542ae84f051b', 'pending', 1, 'ada', '2027-01-02 05:45:40.166752+00', '2027-01-02 05:45:40.177849+00', '2027-01-02 05:45:40.188671+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(5, '9e1788850f4f41b4a18488757df79e4e', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"3": 1}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "crossings", "blocking": false, "count": 2, "rows": [1], "message": "Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code."}]}', 'a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1', 'superseded', 1, 'ada', '2027-01-02 05:45:40.262281+00', '2027-01-02 05:45:40.268419+00', '2027-01-02 05:45:40.274533+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(26, 'aba71d1037a142c5bbb671f7fae9ca65', 'succeeded', 19, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "a34a0b7bcf6a6539fad1869e8182f81f4a2d6ddf953fab09a6784284080e140f", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', 'a53c294c5b0b099af6dadccf0b0388061e9e71f0b47c53d96aa83667cd74732c', NULL, NULL, 2, 0, 0, 0, 0, 0, 0, 2, NULL, '{"steps": {"1": 2}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "splits", "blocking": true, "count": 1, "rows": [1, 2], "message": "1 old code is sent to several new ones: S10. The plan does not say which account goes where."}]}', '5bf29ee03cc5a96d0a9dc1ca1f6cad8a23965f8aa1f7599a69d56881c30a5680', 'approved', 1, 'ada', '2027-01-02 05:45:51.570657+00', '2027-01-02 05:45:51.585516+00', '2027-01-02 05:45:51.60525+00', NULL, NULL, NULL, true, false, NULL, NULL, NULL, NULL),
	(6, '9ac79d3af1fc4e80b86ed15f8d3767de', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319', NULL, '9e1788850f4f41b4a18488757df79e4e', 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"3": 1}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "crossings", "blocking": false, "count": 2, "rows": [1], "message": "Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code."}]}', 'a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1', 'approved', 1, 'ada', '2027-01-02 05:45:40.37555+00', '2027-01-02 05:45:40.389417+00', '2027-01-02 05:45:40.401151+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(7, 'be47b9566c2a488f81a629e6167688ef', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319', NULL, '9e1788850f4f41b4a18488757df79e4e', 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"3": 1}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "crossings", "blocking": false, "count": 2, "rows": [1], "message": "Chains pass through 2 registered codes, which may hold accounts of their own: PAN, SAN. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code."}]}', 'a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1', 'superseded', 1, 'ada', '2027-01-02 05:45:40.438701+00', '2027-01-02 05:45:40.454696+00', '2027-01-02 05:45:40.469247+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(8, 'ddf0860ae32e460dad62cf4c91c248bb', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "f7590a8f4e611856483d3895623338f8206cd3e4f56d64980f6160955fda2299", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '2e512943f9402e72c48f50841956cc782d9cd948060398f126f1022aff47ae68', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"1": 1}, "collisions": 0, "top_collisions": [], "findings": []}', '9a9843a0d15303dfc9a13c8ba03f64b5d7eedc21cc19f5c9d19165d85d7e8c0e', 'superseded', 1, 'ada', '2027-01-02 05:45:40.626988+00', '2027-01-02 05:45:40.643547+00', '2027-01-02 05:45:40.654498+00', NULL, NULL, NULL, NULL, false, '{"by": "ada", "at": "2027-01-02T05:45:40.793097Z", "reason": "The bond stays"}', NULL, NULL, NULL),
	(9, '5c41a17ca8644527bca731f8deaa75eb', 'succeeded', 4, '{"avoid": ["0012"], "lock": [], "max_steps": null, "require_old": false}', '{"name": "branches.csv", "sha256": "e88a8888f5a6e82e8555b33a6f852427e408b52a737ab834bc055feeaa4773a7", "format": "csv", "encoding": "utf-8", "delimiter": ",", "sheet": null, "header_row": 1, "columns": ["old", "new", "region"], "code_columns": [1, 2], "counts": {}, "notes": ["Row 1 (''old'', ''new'', ''region'') was read as the header.", "Row 2: ''11'' is not registered, but ''0011'' is. If a spreadsheet dropped leading zeros, --width 4 restores them."]}', 'fb0411b269feffeba9c22fe1c4a6b757d21712a0f6f9ec8ba33599c5ffca2156', NULL, NULL, 2, 0, 1, 1, 0, 0, 0, 0, NULL, '{"steps": {}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "exceptions", "blocking": true, "count": 2, "rows": [2, 3], "message": "2 rows have no chain: 1 length_mismatch, 1 unknown_new."}]}', '36dbd503e95da96dd5ecbcac549bf02ff6a88b817596b8487e4a1be155111768', 'pending', 1, 'ada', '2027-01-02 05:45:40.827113+00', '2027-01-02 05:45:40.833514+00', '2027-01-02 05:45:40.847476+00', NULL, NULL, '["Codes to avoid were padded with zeros: 12 as 0012."]', NULL, false, NULL, NULL, NULL, NULL),
	(29, '3c4e7c2d56fd46acb735eddbe8462afe', 'failed', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {"invalid_rows": 1}, "notes": ["Invalid rows: 1 (row 5: the old code is empty)."]}', 'a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942', NULL, NULL, 6, 0, 0, 0, 0, 0, 0, 2, 'Chunk 2 failed 1 times. The last time: MemoryError. Once that is mended, run: ladder retry 3c4e7c2d56fd46acb735eddbe8462afe', NULL, NULL, 'pending', 1, 'ada', '2027-01-02 05:45:52.820718+00', '2027-01-02 05:45:52.848338+00', '2027-01-02 05:45:52.871887+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(28, '1938f4bf0aad4d128be755e74811facc', 'cancelled', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {"invalid_rows": 1}, "notes": ["Invalid rows: 1 (row 5: the old code is empty)."]}', 'a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942', NULL, NULL, 6, 0, 0, 1, 0, 0, 0, 1, NULL, NULL, NULL, 'pending', 1, 'ada', '2027-01-02 05:45:52.700801+00', '2027-01-02 05:45:52.717642+00', '2027-01-02 05:45:52.794936+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(30, '93b24eb518d446bb92ae2fb3654249d6', 'running', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {"invalid_rows": 1}, "notes": ["Invalid rows: 1 (row 5: the old code is empty)."]}', 'a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942', NULL, NULL, 6, 0, 0, 1, 0, 0, 0, 1, NULL, NULL, NULL, 'pending', 1, 'ada', '2027-01-02 05:45:52.888439+00', '2027-01-02 05:45:52.907227+00', NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(10, '1f9f5b32e36e427c851347d9ba90a50c', 'succeeded', 4, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "branches.csv", "sha256": "e88a8888f5a6e82e8555b33a6f852427e408b52a737ab834bc055feeaa4773a7", "format": "csv", "encoding": "utf-8", "delimiter": ",", "sheet": null, "header_row": 1, "columns": ["old", "new", "region"], "code_columns": [1, 2], "counts": {"filtered_rows": 1, "padded": 2}, "notes": ["Row 1 (''old'', ''new'', ''region'') was read as the header.", "Only the rows where ''region'' is ''north'' were read.", "Rows left out by --where: 1 (row 3).", "Codes padded with zeros to --width: 2 (row 2: ''11'', row 2: ''22'')."]}', 'a6bbef8a3131e069b0d75401294a36ce222dbc00d55aa0313d3908b95ee3dbde', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"2": 1}, "collisions": 0, "top_collisions": [], "findings": [{"kind": "crossings", "blocking": false, "count": 1, "rows": [2], "message": "Chains pass through 1 registered code, which may hold accounts of their own: 0012. Of these, 1 is no row''s old or new code. Move accounts by their key, never by their code."}]}', 'f89de54dec2cc43d6eb874fed66a4caa3f8a8967648b2982235c959373749c90', 'approved', 1, 'ada', '2027-01-02 05:45:40.85964+00', '2027-01-02 05:45:40.868081+00', '2027-01-02 05:45:40.877083+00', NULL, NULL, NULL, true, false, NULL, NULL, NULL, NULL),
	(11, '88c61d1628a94ee3b249353b47e80065', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "moves.csv", "sha256": "4491a72ac3f8050eb608ccb8a612691c17e9f4a7e05f18c7b36989beaab58ece", "format": "csv", "encoding": "utf-8", "delimiter": ",", "sheet": null, "header_row": 1, "columns": ["old", "new", "product"], "code_columns": [1, 2], "counts": {}, "notes": ["Row 1 (''old'', ''new'', ''product'') was read as the header."]}', '2ff53a853c77f7de9c923b1ae638d9cdc6db62d40203e788537cc82826029c1c', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "4": 1}, "collisions": 1, "top_collisions": [{"code": "SAN", "chains": 2, "rows": [2, 3], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 6, "rows": [2, 3, 4], "message": "Chains pass through 6 registered codes, which may hold accounts of their own: CAR, FAR, FXR and 3 more. Of these, 6 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a', 'approved', 1, 'ada', '2027-01-02 05:45:41.123061+00', '2027-01-02 05:45:41.150722+00', '2027-01-02 05:45:41.192602+00', 'Three moves', 'CHG-2', NULL, true, false, NULL, NULL, NULL, NULL),
	(12, '3ad5daa97dd34410a1c019faecb545a7', 'succeeded', 5, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "c4574c5d1567dd832538e7567ba174aafb004e8995eaaecf8dbee45b20726b12", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '85a7385d5d4cb0f222067172422f96f37402ec80206ed7b3d032126b056dee00', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "5": 1}, "collisions": 1, "top_collisions": [{"code": "ASAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 7, "rows": [1, 2, 3], "message": "Chains pass through 7 registered codes, which may hold accounts of their own: ACAR, ACUR, AFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code."}]}', 'b8afe2d9fc652d31db9c7821c10ad5831931afc35ac07b75fd4cb414520a511d', 'approved', 1, 'ada', '2027-01-02 05:45:43.709869+00', '2027-01-02 05:45:43.744047+00', '2027-01-02 05:45:43.796085+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(13, 'd4e9e149010b4a5f98ef02af319d651a', 'succeeded', 6, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "37602a80c2efb5b113cf5f5831256f4802e76cacbb5811615cb773a838c97adf", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '65c7420c503ccae5b33265da4f196a22736ab231dbe29db57faad40ee575d5a4', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "5": 1}, "collisions": 1, "top_collisions": [{"code": "BSAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 7, "rows": [1, 2, 3], "message": "Chains pass through 7 registered codes, which may hold accounts of their own: BCAR, BCUR, BFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code."}]}', 'b565aeefbe433e6d5a47f446c81d349b9092145f7953e3fbba6bdf41b5895e43', 'approved', 1, 'ada', '2027-01-02 05:45:44.361382+00', '2027-01-02 05:45:44.385357+00', '2027-01-02 05:45:44.444631+00', NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL),
	(14, '9996050345ca41dea094415295647284', 'succeeded', 7, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "e7f8363e38ed2c2591e6083b44449be689a5153505c3d60e441738903de764a6", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '0e8a0c9e2f0c4f55c26403a6b9f50d9f5913fae5eb953f1e6685703a57611d80', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "5": 1}, "collisions": 1, "top_collisions": [{"code": "CSAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 7, "rows": [1, 2, 3], "message": "Chains pass through 7 registered codes, which may hold accounts of their own: CCAR, CCUR, CFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '601303dc2f9843bf3ea986c34a5a1727414327d8de017ebe1139966848a0f150', 'approved', 1, 'ada', '2027-01-02 05:45:45.125675+00', '2027-01-02 05:45:45.153044+00', '2027-01-02 05:45:45.23409+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(15, '7d9f668ca89e4c04bf6861bdc8676474', 'succeeded', 8, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "cfaa3c5836273e093d84995c77eb77f3a18b2b8aa55dfa55bb09b85ebe956d75", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '1dc038c0ba21dae9dfd89929eeb7acd68d48fbc060da728d517d7c0104079f51', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "5": 1}, "collisions": 1, "top_collisions": [{"code": "DSAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 7, "rows": [1, 2, 3], "message": "Chains pass through 7 registered codes, which may hold accounts of their own: DCAR, DCUR, DFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '1a780ef5cbaec444977999bd1e6c1f35b41e0f5888a10ee8a1bf2e611c9fd640', 'approved', 1, 'ada', '2027-01-02 05:45:45.487438+00', '2027-01-02 05:45:45.505972+00', '2027-01-02 05:45:45.548243+00', NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL),
	(16, '6385c5da8b9c4bccb9d8b77792de1aa5', 'succeeded', 9, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "4a502d0b1fdd0130e28e7471419c2375003ee1b4cb3622f15ec16d825698fd27", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', 'cccac34b4973f804ff72d96c99aa5c7eff811bc8294aa9e90c4f402c25962295', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "5": 1}, "collisions": 1, "top_collisions": [{"code": "ESAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 7, "rows": [1, 2, 3], "message": "Chains pass through 7 registered codes, which may hold accounts of their own: ECAR, ECUR, EFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '700e597cc812d913adcf6f3f78da62f1405c03c5dfa57b66ef10993d8879047c', 'approved', 1, 'ada', '2027-01-02 05:45:45.903567+00', '2027-01-02 05:45:45.919517+00', '2027-01-02 05:45:45.960219+00', NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL),
	(17, '0b156431ebff487397f5c0afb8949e3a', 'succeeded', 10, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "f231bb0b46cd1f2cb624d94b340be9acf59988963f79201da9dc08bfe2a1b04e", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '06208b167f07fbfe57781cb6dc63b5f1d41a558a7f872cb1130afde07d78ce87', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "5": 1}, "collisions": 1, "top_collisions": [{"code": "FSAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 7, "rows": [1, 2, 3], "message": "Chains pass through 7 registered codes, which may hold accounts of their own: FCAR, FCUR, FFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code."}]}', 'c976eabdba93aba216009f4acc2da93067bef2fb6f6b921c3efd12a9350795e5', 'approved', 1, 'ada', '2027-01-02 05:45:46.646992+00', '2027-01-02 05:45:46.66252+00', '2027-01-02 05:45:46.738661+00', NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL),
	(18, 'b480b1bf912c4c0f97d1c26e71d3dc17', 'succeeded', 11, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "71d9292792ea1071469849754365ff22ac7e6e37f53e84e0a768baa0628b6055", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '2ca63070411ba00534980db6d1d982edcf67d83db9b38aab448173cff11edba2', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "5": 1}, "collisions": 1, "top_collisions": [{"code": "GSAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 7, "rows": [1, 2, 3], "message": "Chains pass through 7 registered codes, which may hold accounts of their own: GCAR, GCUR, GFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code."}]}', 'd914a46e1cd2f5bda81f3d044d949860b7bfd8cd3958ee98e391a5893e622f61', 'approved', 1, 'ada', '2027-01-02 05:45:47.049515+00', '2027-01-02 05:45:47.071296+00', '2027-01-02 05:45:47.106935+00', NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL),
	(19, '8690b6bd705c4dbf9ca4ec4167e2e5f0', 'succeeded', 12, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "accbfebf24247f5ccabda61bedf2a335d4ec935820417c63b81b203d23eb2f8b", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '3d9674a67fbdc8005807ac27b1d77369d0efb05ce55f4212e0e28aca4ab07361', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "5": 1}, "collisions": 1, "top_collisions": [{"code": "HSAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 7, "rows": [1, 2, 3], "message": "Chains pass through 7 registered codes, which may hold accounts of their own: HCAR, HCUR, HFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '482f811ca607c3568bb5bda9fb5bbdf6e8ad701d09b09369220c81030933f45a', 'approved', 1, 'ada', '2027-01-02 05:45:47.841457+00', '2027-01-02 05:45:47.853582+00', '2027-01-02 05:45:47.919654+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(20, '4319d435938844899a0b0d702411958d', 'succeeded', 13, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "8792019eaba598752eaf8288f5394a2fc846ca333faf66b64e54d63bd73d8cb4", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', 'a5fd90c01d38f20a4ed742c1cbca3f4236c5a5bc854d7602957bcb02a1ca001a', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "5": 1}, "collisions": 1, "top_collisions": [{"code": "ISAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 7, "rows": [1, 2, 3], "message": "Chains pass through 7 registered codes, which may hold accounts of their own: ICAR, ICUR, IFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code."}]}', 'b5dda0513414e36a561064b92818a982d8a9fb1fda577d031d93369baedcce3b', 'approved', 1, 'ada', '2027-01-02 05:45:48.347576+00', '2027-01-02 05:45:48.355973+00', '2027-01-02 05:45:48.378574+00', NULL, NULL, NULL, true, false, NULL, NULL, NULL, NULL),
	(21, '06999149facf4e49ba4fb79ef30511c3', 'succeeded', 14, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "8fc5f8e5d0ebe7565a0570a84fc9aae768be46d2d2a68cdfe726bbc8eb5f2fba", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', 'b9d8a723d8b7fbb7021c801c655d67aeada3c31484341a2b2b9e72543c3ea57b', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "5": 1}, "collisions": 1, "top_collisions": [{"code": "JSAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 7, "rows": [1, 2, 3], "message": "Chains pass through 7 registered codes, which may hold accounts of their own: JCAR, JCUR, JFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '73a717b2b2df48f1d8b36d52a12b6790bfa953c7b0585e4ad46b47305d3f4cf6', 'approved', 1, 'ada', '2027-01-02 05:45:48.557411+00', '2027-01-02 05:45:48.567963+00', '2027-01-02 05:45:48.60245+00', NULL, NULL, NULL, true, false, NULL, NULL, NULL, NULL),
	(22, '4cbf8b6805484e45acc75d9461293f57', 'succeeded', 15, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "81fe76d179dee0c2cb3a45f67fb1a7b3b66583a31a2aa87bd97d0f8c21bc5724", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', 'ec84d0f47c95a00ea2b88eeb4279daae871e1fcc074cf972402ff3bdd0b03c72', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "5": 1}, "collisions": 1, "top_collisions": [{"code": "KSAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 7, "rows": [1, 2, 3], "message": "Chains pass through 7 registered codes, which may hold accounts of their own: KCAR, KCUR, KFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '0ce7f0ad07658518119da799fc3b40edb5722d1ce4e0ae3ec8cbabf898a66a2b', 'rejected', 1, 'ada', '2027-01-02 05:45:48.766564+00', '2027-01-02 05:45:48.77822+00', '2027-01-02 05:45:48.810024+00', NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL),
	(23, '118a12cced7b46c691ed6e5a236df78d', 'succeeded', 16, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "1bfeaad627acdce2b24fc14cde1c14877c79d661d9f079a1d1bf97091aedbbde", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', 'e6cd63a0fac3caf220263f9311f5fd380c1e3d5cf8c9fa8f8ce45bcad20d1712', NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 3, NULL, '{"steps": {"3": 2, "5": 1}, "collisions": 1, "top_collisions": [{"code": "LSAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "crossings", "blocking": false, "count": 7, "rows": [1, 2, 3], "message": "Chains pass through 7 registered codes, which may hold accounts of their own: LCAR, LCUR, LFUR and 4 more. Of these, 7 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '95132e705256d71c4e728cdc90ef996cb7d597bc8398d1025863a1461e2d928e', 'approved', 1, 'ada', '2027-01-02 05:45:49.220141+00', '2027-01-02 05:45:49.232168+00', '2027-01-02 05:45:49.275234+00', NULL, NULL, NULL, true, false, NULL, NULL, NULL, NULL),
	(25, 'd5492f300b884d6c97568e3ba6f76858', 'succeeded', 18, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "c2eb76de3a91a9185083bb1b2f00307293b4afca69742716073624d6aaf092e9", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '28f4c48f9ae8029a01867ed88c90d0efa83c1d80196e1b8e820b1457c1b3e271', NULL, NULL, 2, 0, 0, 0, 0, 0, 0, 2, NULL, '{"steps": {"3": 2}, "collisions": 2, "top_collisions": [{"code": "NSAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}, {"code": "NSON", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "cascades", "blocking": false, "count": 2, "rows": [1, 2], "message": "2 new codes are themselves being moved, as in a swap or a cycle: NLON, NSAV. Moved by code, their new accounts would move on."}, {"kind": "crossings", "blocking": false, "count": 2, "rows": [1, 2], "message": "Chains pass through 2 registered codes, which may hold accounts of their own: NSAN, NSON. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code."}]}', 'b5ba470c8d06367b8df23fcd41426ff815b11cc3d8f33e24ed9183d6c61ab2d4', 'approved', 1, 'ada', '2027-01-02 05:45:51.326718+00', '2027-01-02 05:45:51.333594+00', '2027-01-02 05:45:51.343843+00', NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL),
	(27, '2858a4916ffc4d0fb09a5b5ce4348784', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "3a0bfc772c56cff891c16c087b4e11477d893caec1ca7dc44c19a3171fd70054", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '76eb2bef3dc40c635a56cb650e65d7d798e33d614fcdda0deb1fd428f7c38ead', 'e0747283854446aebf70a5bf2540d72e', NULL, 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"1": 1}, "collisions": 0, "top_collisions": [], "findings": []}', 'a820fb9daeacf4683f25859269d9eaa207109062114233505644eb4361a829d3', 'approved', 1, 'flo', '2027-01-02 05:45:52.198734+00', '2027-01-02 05:45:52.243817+00', '2027-01-02 05:45:52.282379+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL),
	(24, 'b15ba49c124c468d88c2979794bdafb6', 'succeeded', 17, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "e6ffafc5eb868a58b6cb40a001956a350c83ddd9b3bdae60fdd2f4255c31b511", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '09412ea5fad8f2c196ab013c7f4103d4ba13b8eac404d310f1c7699e116ce798', NULL, NULL, 2, 0, 0, 0, 0, 0, 0, 2, NULL, '{"steps": {"3": 2}, "collisions": 2, "top_collisions": [{"code": "MSAN", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}, {"code": "MSON", "chains": 2, "rows": [1, 2], "shared": true, "end_of_row": null}], "findings": [{"kind": "cascades", "blocking": false, "count": 2, "rows": [1, 2], "message": "2 new codes are themselves being moved, as in a swap or a cycle: MLON, MSAV. Moved by code, their new accounts would move on."}, {"kind": "crossings", "blocking": false, "count": 2, "rows": [1, 2], "message": "Chains pass through 2 registered codes, which may hold accounts of their own: MSAN, MSON. Of these, 2 are no row''s old or new code. Move accounts by their key, never by their code."}]}', '11768a96995b7f9639acc2a2f21997a3942a3ded826d8acfd736a62f7c34614c', 'approved', 1, 'ada', '2027-01-02 05:45:50.099102+00', '2027-01-02 05:45:50.116279+00', '2027-01-02 05:45:50.144615+00', NULL, NULL, NULL, true, false, NULL, NULL, NULL, NULL);


--
-- Data for Name: leftovers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.leftovers VALUES
	(30, 2, 0, '\x7b22636861696e223a5b22424e44222c22425244222c22435244225d2c226e6577223a22435244222c226f6c64223a22424e44222c226f6c645f72656769737465726564223a747275652c226f7574636f6d65223a22666f756e64222c22726561736f6e223a225468652073686f727465737420636861696e2068617320322073746570732e222c22726f77223a337d0a7b22636861696e223a5b5d2c226e6577223a224c4f4d222c226f6c64223a22534156222c226f6c645f72656769737465726564223a747275652c226f7574636f6d65223a22756e6b6e6f776e5f6e6577222c22726561736f6e223a224c4f4d206973206e6f7420726567697374657265642e204e65617265737420726567697374657265642c2031206368616e676520617761793a204c4f4c2c204c4f4e2e222c22726f77223a347d0a', '\x97c4080300000004000000c4080600000002000000c4080000000011000000c40805000000ffffffffc4080300000000000000c4040200000091a34c4f4d');


--
-- Data for Name: plan_codes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.plan_codes VALUES
	(1, 117, '
PEN
'),
	(1, 183, '
LOAN
'),
	(1, 212, '
CRD
'),
	(1, 315, '
CAP
'),
	(1, 369, '
PAN
'),
	(1, 516, '
SAL
'),
	(1, 633, '
SAX
'),
	(1, 678, '
SON
'),
	(1, 693, '
FXD
'),
	(1, 747, '
LON
'),
	(1, 808, '
SAN
'),
	(1, 834, '
CUR
'),
	(1, 849, '
LOM
'),
	(1, 894, '
SAV
'),
	(1, 906, '
SOL
'),
	(1, 958, '
BND
'),
	(1, 967, '
LOL
'),
	(2, 23, '
CAR
'),
	(2, 183, '
LOAN
'),
	(2, 212, '
CRD
'),
	(2, 315, '
CAP
'),
	(2, 693, '
FXD
'),
	(2, 739, '
BRD
'),
	(2, 764, '
FAR
'),
	(2, 834, '
CUR
'),
	(2, 849, '
LOM
'),
	(2, 894, '
SAV
'),
	(2, 958, '
BND
'),
	(2, 996, '
FXR
'),
	(3, 516, '
SAL
'),
	(3, 808, '
SAN
'),
	(3, 894, '
SAV
'),
	(4, 747, '
LON
'),
	(4, 894, '
SAV
'),
	(5, 117, '
PEN
'),
	(5, 369, '
PAN
'),
	(5, 516, '
SAL
'),
	(5, 808, '
SAN
'),
	(6, 117, '
PEN
'),
	(6, 369, '
PAN
'),
	(6, 516, '
SAL
'),
	(6, 808, '
SAN
'),
	(7, 117, '
PEN
'),
	(7, 369, '
PAN
'),
	(7, 516, '
SAL
'),
	(7, 808, '
SAN
'),
	(8, 559, '
BNK
'),
	(8, 958, '
BND
'),
	(9, 185, '
1022
1022
'),
	(9, 205, '
12
'),
	(9, 375, '
11
'),
	(9, 782, '
22
'),
	(10, 31, '
0012
'),
	(10, 421, '
0011
'),
	(10, 988, '
0022
'),
	(11, 23, '
CAR
'),
	(11, 117, '
PEN
'),
	(11, 315, '
CAP
'),
	(11, 369, '
PAN
'),
	(11, 516, '
SAL
'),
	(11, 678, '
SON
'),
	(11, 693, '
FXD
'),
	(11, 747, '
LON
'),
	(11, 764, '
FAR
'),
	(11, 808, '
SAN
'),
	(11, 894, '
SAV
'),
	(11, 996, '
FXR
'),
	(12, 39, '
APAN
'),
	(12, 109, '
ACAP
'),
	(12, 255, '
AFUR
'),
	(12, 291, '
APEN
'),
	(12, 321, '
ACAR
'),
	(12, 532, '
ACUR
'),
	(12, 552, '
ASAV
'),
	(12, 638, '
ASAN
'),
	(12, 690, '
AFXR
'),
	(12, 850, '
ASAL
'),
	(12, 957, '
ALON
'),
	(12, 995, '
AFXD
'),
	(12, 1008, '
ASON
'),
	(13, 13, '
BFXD
'),
	(13, 30, '
BSON
'),
	(13, 83, '
BLON
'),
	(13, 188, '
BSAL
'),
	(13, 348, '
BFXR
'),
	(13, 400, '
BSAN
'),
	(13, 454, '
BSAV
'),
	(13, 506, '
BCUR
'),
	(13, 687, '
BCAR
'),
	(13, 717, '
BPEN
'),
	(13, 785, '
BFUR
'),
	(13, 899, '
BCAP
'),
	(13, 969, '
BPAN
'),
	(14, 116, '
CFUR
'),
	(14, 172, '
CPAN
'),
	(14, 230, '
CCAP
'),
	(14, 424, '
CPEN
'),
	(14, 458, '
CCAR
'),
	(14, 569, '
CFXR
'),
	(14, 671, '
CCUR
'),
	(14, 675, '
CSAV
'),
	(14, 757, '
CSAN
'),
	(14, 822, '
CLON
'),
	(14, 872, '
CFXD
'),
	(14, 891, '
CSON
'),
	(14, 985, '
CSAL
'),
	(15, 21, '
DPAN
'),
	(15, 95, '
DCAP
'),
	(15, 205, '
DFUR
'),
	(15, 273, '
DPEN
'),
	(15, 371, '
DCAR
'),
	(15, 538, '
DSAV
'),
	(15, 550, '
DCUR
'),
	(15, 588, '
DSAN
'),
	(15, 640, '
DFXR
'),
	(15, 864, '
DSAL
'),
	(15, 911, '
DLON
'),
	(15, 962, '
DSON
'),
	(15, 977, '
DFXD
'),
	(16, 5, '
ESAL
'),
	(16, 167, '
ESON
'),
	(16, 180, '
EFXD
'),
	(16, 234, '
ELON
'),
	(16, 297, '
ESAN
'),
	(16, 323, '
ECUR
'),
	(16, 383, '
ESAV
'),
	(16, 485, '
EFXR
'),
	(16, 534, '
ECAR
'),
	(16, 628, '
EPEN
'),
	(16, 826, '
ECAP
'),
	(16, 880, '
EPAN
'),
	(16, 936, '
EFUR
'),
	(17, 70, '
FFUR
'),
	(17, 158, '
FPAN
'),
	(17, 212, '
FCAP
'),
	(17, 410, '
FPEN
'),
	(17, 504, '
FCAR
'),
	(17, 523, '
FFXR
'),
	(17, 657, '
FSAV
'),
	(17, 685, '
FCUR
'),
	(17, 711, '
FSAN
'),
	(17, 772, '
FLON
'),
	(17, 841, '
FSON
'),
	(17, 858, '
FFXD
'),
	(17, 1003, '
FSAL
'),
	(18, 44, '
GSON
'),
	(18, 63, '
GFXD
'),
	(18, 97, '
GLON
'),
	(18, 142, '
GSAL
'),
	(18, 366, '
GFXR
'),
	(18, 418, '
GSAN
'),
	(18, 456, '
GCUR
'),
	(18, 500, '
GSAV
'),
	(18, 669, '
GCAR
'),
	(18, 767, '
GPEN
'),
	(18, 803, '
GFUR
'),
	(18, 945, '
GCAP
'),
	(18, 1019, '
GPAN
'),
	(19, 55, '
HLON
'),
	(19, 105, '
HFXD
'),
	(19, 122, '
HSON
'),
	(19, 216, '
HSAL
'),
	(19, 312, '
HFXR
'),
	(19, 414, '
HCUR
'),
	(19, 418, '
HSAV
'),
	(19, 500, '
HSAN
'),
	(19, 681, '
HPEN
'),
	(19, 715, '
HCAR
'),
	(19, 885, '
HFUR
'),
	(19, 941, '
HPAN
'),
	(19, 999, '
HCAP
'),
	(20, 16, '
IFUR
'),
	(20, 130, '
ICAP
'),
	(20, 200, '
IPAN
'),
	(20, 430, '
ICAR
'),
	(20, 460, '
IPEN
'),
	(20, 605, '
IFXR
'),
	(20, 657, '
ISAN
'),
	(20, 711, '
ISAV
'),
	(20, 763, '
ICUR
'),
	(20, 780, '
IFXD
'),
	(20, 799, '
ISON
'),
	(20, 850, '
ILON
'),
	(20, 957, '
ISAL
'),
	(21, 83, '
JSAL
'),
	(21, 188, '
JLON
'),
	(21, 226, '
JFXD
'),
	(21, 241, '
JSON
'),
	(21, 277, '
JCUR
'),
	(21, 297, '
JSAV
'),
	(21, 383, '
JSAN
'),
	(21, 435, '
JFXR
'),
	(21, 546, '
JPEN
'),
	(21, 576, '
JCAR
'),
	(21, 806, '
JPAN
'),
	(21, 876, '
JCAP
'),
	(21, 1022, '
JFUR
'),
	(22, 9, '
KCAP
'),
	(22, 67, '
KPAN
'),
	(22, 155, '
KFUR
'),
	(22, 293, '
KCAR
'),
	(22, 327, '
KPEN
'),
	(22, 538, '
KSAN
'),
	(22, 588, '
KSAV
'),
	(22, 624, '
KCUR
'),
	(22, 726, '
KFXR
'),
	(22, 822, '
KSAL
'),
	(22, 903, '
KFXD
'),
	(22, 916, '
KSON
'),
	(22, 985, '
KLON
'),
	(23, 34, '
LFUR
'),
	(23, 176, '
LCAP
'),
	(23, 250, '
LPAN
'),
	(23, 412, '
LCAR
'),
	(23, 510, '
LPEN
'),
	(23, 623, '
LFXR
'),
	(23, 675, '
LSAN
'),
	(23, 713, '
LCUR
'),
	(23, 757, '
LSAV
'),
	(23, 813, '
LSON
'),
	(23, 830, '
LFXD
'),
	(23, 864, '
LLON
'),
	(23, 911, '
LSAL
'),
	(24, 5, '
MLON
'),
	(24, 72, '
MSON
'),
	(24, 400, '
MSAV
'),
	(24, 454, '
MSAN
'),
	(25, 552, '
NSAN
'),
	(25, 638, '
NSAV
'),
	(25, 934, '
NSON
'),
	(25, 1003, '
NLON
'),
	(26, 627, '
S11
'),
	(26, 741, '
S10
'),
	(26, 969, '
S12
'),
	(27, 425, '
FUR
'),
	(27, 834, '
CUR
');


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.results VALUES
	(1, 2, 1, 'SAV', 'LON', 'found', 'The shortest chain has 3 steps.', 'SAV	SAN	SON	LON', true),
	(1, 3, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true),
	(1, 4, 2, 'LOL', 'SAN', 'found', 'The shortest chain has 3 steps.', 'LOL	LON	SON	SAN', true),
	(1, 5, 2, 'SAX', 'SOL', 'found', 'The shortest chain has 2 steps. The old code is not registered.', 'SAX	SAL	SOL', false),
	(1, 6, 3, 'CAP', 'FXD', 'blocked', 'Every chain passes through a code that --avoid rules out.', '', true),
	(1, 7, 3, 'BND', 'CRD', 'no_chain', 'The catalogue does not connect them: BND is in a group of 2 connected codes; CRD is isolated (no registered code is one change away).', '', true),
	(1, 8, 4, 'SAV', 'LOM', 'unknown_new', 'LOM is not registered. Nearest registered, 1 change away: LOL, LON.', '', true),
	(1, 9, 4, 'CUR', 'LOAN', 'length_mismatch', 'The old code has 3 characters and the new one 4; a step cannot change a code''s length.', '', true),
	(1, 10, 5, '', 'LON', 'invalid', 'The old code is empty.', '', false),
	(2, 8, 2, 'SAV', 'LOM', 'unknown_new', 'LOM is not registered. Nearest registered, 1 change away: LOL, LON.', '', true),
	(2, 9, 2, 'CUR', 'LOAN', 'length_mismatch', 'The old code has 3 characters and the new one 4; a step cannot change a code''s length.', '', true),
	(2, 6, 1, 'CAP', 'FXD', 'found', 'The shortest chain has 4 steps.', 'CAP	CAR	FAR	FXR	FXD', true),
	(2, 7, 1, 'BND', 'CRD', 'found', 'The shortest chain has 2 steps.', 'BND	BRD	CRD', true),
	(2, 10, 3, '', 'LON', 'invalid', 'The old code is empty.', '', false),
	(3, 1, 1, 'SAV', 'SAL', 'found', 'The shortest chain has 1 step.', 'SAV	SAL', true),
	(3, 2, 1, 'SAV', 'SAN', 'found', 'The shortest chain has 1 step.', 'SAV	SAN', true),
	(4, 1, 1, 'SAV', 'LON', 'blocked', 'Every chain passes through a code that --avoid rules out.', '', true),
	(5, 1, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true),
	(6, 1, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true),
	(7, 1, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true),
	(8, 1, 1, 'BND', 'BNK', 'found', 'The shortest chain has 1 step.', 'BND	BNK', true),
	(9, 2, 1, '11', '22', 'unknown_new', '22 is not registered. No registered code has 2 characters.', '', false),
	(9, 3, 1, '12', '1022', 'length_mismatch', 'The old code has 2 characters and the new one 4; a step cannot change a code''s length.', '', false),
	(10, 2, 1, '0011', '0022', 'found', 'The shortest chain has 2 steps.', '0011	0012	0022', true),
	(11, 2, 1, 'SAV', 'LON', 'found', 'The shortest chain has 3 steps.', 'SAV	SAN	SON	LON', true),
	(11, 3, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true),
	(11, 4, 2, 'CAP', 'FXD', 'found', 'The shortest chain has 4 steps.', 'CAP	CAR	FAR	FXR	FXD', true),
	(12, 1, 1, 'ASAV', 'ALON', 'found', 'The shortest chain has 3 steps.', 'ASAV	ASAN	ASON	ALON', true),
	(12, 2, 1, 'ASAL', 'APEN', 'found', 'The shortest chain has 3 steps.', 'ASAL	ASAN	APAN	APEN', true),
	(12, 3, 2, 'ACAP', 'AFXD', 'found', 'The shortest chain has 5 steps.', 'ACAP	ACAR	ACUR	AFUR	AFXR	AFXD', true),
	(13, 1, 1, 'BSAV', 'BLON', 'found', 'The shortest chain has 3 steps.', 'BSAV	BSAN	BSON	BLON', true),
	(13, 2, 1, 'BSAL', 'BPEN', 'found', 'The shortest chain has 3 steps.', 'BSAL	BSAN	BPAN	BPEN', true),
	(13, 3, 2, 'BCAP', 'BFXD', 'found', 'The shortest chain has 5 steps.', 'BCAP	BCAR	BCUR	BFUR	BFXR	BFXD', true),
	(14, 1, 1, 'CSAV', 'CLON', 'found', 'The shortest chain has 3 steps.', 'CSAV	CSAN	CSON	CLON', true),
	(14, 2, 1, 'CSAL', 'CPEN', 'found', 'The shortest chain has 3 steps.', 'CSAL	CSAN	CPAN	CPEN', true),
	(14, 3, 2, 'CCAP', 'CFXD', 'found', 'The shortest chain has 5 steps.', 'CCAP	CCAR	CCUR	CFUR	CFXR	CFXD', true),
	(15, 1, 1, 'DSAV', 'DLON', 'found', 'The shortest chain has 3 steps.', 'DSAV	DSAN	DSON	DLON', true),
	(15, 2, 1, 'DSAL', 'DPEN', 'found', 'The shortest chain has 3 steps.', 'DSAL	DSAN	DPAN	DPEN', true),
	(15, 3, 2, 'DCAP', 'DFXD', 'found', 'The shortest chain has 5 steps.', 'DCAP	DCAR	DCUR	DFUR	DFXR	DFXD', true),
	(16, 1, 1, 'ESAV', 'ELON', 'found', 'The shortest chain has 3 steps.', 'ESAV	ESAN	ESON	ELON', true),
	(16, 2, 1, 'ESAL', 'EPEN', 'found', 'The shortest chain has 3 steps.', 'ESAL	ESAN	EPAN	EPEN', true),
	(16, 3, 2, 'ECAP', 'EFXD', 'found', 'The shortest chain has 5 steps.', 'ECAP	ECAR	ECUR	EFUR	EFXR	EFXD', true),
	(17, 1, 1, 'FSAV', 'FLON', 'found', 'The shortest chain has 3 steps.', 'FSAV	FSAN	FSON	FLON', true),
	(17, 2, 1, 'FSAL', 'FPEN', 'found', 'The shortest chain has 3 steps.', 'FSAL	FSAN	FPAN	FPEN', true),
	(17, 3, 2, 'FCAP', 'FFXD', 'found', 'The shortest chain has 5 steps.', 'FCAP	FCAR	FCUR	FFUR	FFXR	FFXD', true),
	(18, 1, 1, 'GSAV', 'GLON', 'found', 'The shortest chain has 3 steps.', 'GSAV	GSAN	GSON	GLON', true),
	(18, 2, 1, 'GSAL', 'GPEN', 'found', 'The shortest chain has 3 steps.', 'GSAL	GSAN	GPAN	GPEN', true),
	(18, 3, 2, 'GCAP', 'GFXD', 'found', 'The shortest chain has 5 steps.', 'GCAP	GCAR	GCUR	GFUR	GFXR	GFXD', true),
	(19, 1, 1, 'HSAV', 'HLON', 'found', 'The shortest chain has 3 steps.', 'HSAV	HSAN	HSON	HLON', true),
	(19, 2, 1, 'HSAL', 'HPEN', 'found', 'The shortest chain has 3 steps.', 'HSAL	HSAN	HPAN	HPEN', true),
	(19, 3, 2, 'HCAP', 'HFXD', 'found', 'The shortest chain has 5 steps.', 'HCAP	HCAR	HCUR	HFUR	HFXR	HFXD', true),
	(20, 1, 1, 'ISAV', 'ILON', 'found', 'The shortest chain has 3 steps.', 'ISAV	ISAN	ISON	ILON', true),
	(20, 2, 1, 'ISAL', 'IPEN', 'found', 'The shortest chain has 3 steps.', 'ISAL	ISAN	IPAN	IPEN', true),
	(20, 3, 2, 'ICAP', 'IFXD', 'found', 'The shortest chain has 5 steps.', 'ICAP	ICAR	ICUR	IFUR	IFXR	IFXD', true),
	(21, 1, 1, 'JSAV', 'JLON', 'found', 'The shortest chain has 3 steps.', 'JSAV	JSAN	JSON	JLON', true),
	(21, 2, 1, 'JSAL', 'JPEN', 'found', 'The shortest chain has 3 steps.', 'JSAL	JSAN	JPAN	JPEN', true),
	(21, 3, 2, 'JCAP', 'JFXD', 'found', 'The shortest chain has 5 steps.', 'JCAP	JCAR	JCUR	JFUR	JFXR	JFXD', true),
	(22, 1, 1, 'KSAV', 'KLON', 'found', 'The shortest chain has 3 steps.', 'KSAV	KSAN	KSON	KLON', true),
	(22, 2, 1, 'KSAL', 'KPEN', 'found', 'The shortest chain has 3 steps.', 'KSAL	KSAN	KPAN	KPEN', true),
	(22, 3, 2, 'KCAP', 'KFXD', 'found', 'The shortest chain has 5 steps.', 'KCAP	KCAR	KCUR	KFUR	KFXR	KFXD', true),
	(23, 1, 1, 'LSAV', 'LLON', 'found', 'The shortest chain has 3 steps.', 'LSAV	LSAN	LSON	LLON', true),
	(23, 2, 1, 'LSAL', 'LPEN', 'found', 'The shortest chain has 3 steps.', 'LSAL	LSAN	LPAN	LPEN', true),
	(23, 3, 2, 'LCAP', 'LFXD', 'found', 'The shortest chain has 5 steps.', 'LCAP	LCAR	LCUR	LFUR	LFXR	LFXD', true),
	(24, 1, 1, 'MSAV', 'MLON', 'found', 'The shortest chain has 3 steps.', 'MSAV	MSAN	MSON	MLON', true),
	(24, 2, 1, 'MLON', 'MSAV', 'found', 'The shortest chain has 3 steps.', 'MLON	MSON	MSAN	MSAV', true),
	(25, 1, 1, 'NSAV', 'NLON', 'found', 'The shortest chain has 3 steps.', 'NSAV	NSAN	NSON	NLON', true),
	(25, 2, 1, 'NLON', 'NSAV', 'found', 'The shortest chain has 3 steps.', 'NLON	NSON	NSAN	NSAV', true),
	(26, 1, 1, 'S10', 'S11', 'found', 'The shortest chain has 1 step.', 'S10	S11', true),
	(26, 2, 1, 'S10', 'S12', 'found', 'The shortest chain has 1 step.', 'S10	S12', true),
	(27, 1, 1, 'CUR', 'FUR', 'found', 'The shortest chain has 1 step.', 'CUR	FUR', true),
	(28, 3, 2, 'BND', 'CRD', 'found', 'The shortest chain has 2 steps.', 'BND	BRD	CRD', true),
	(28, 4, 2, 'SAV', 'LOM', 'unknown_new', 'LOM is not registered. Nearest registered, 1 change away: LOL, LON.', '', true),
	(29, 1, 1, 'SAV', 'LON', 'found', 'The shortest chain has 3 steps.', 'SAV	SAN	SON	LON', true),
	(29, 2, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true),
	(30, 3, 2, 'BND', 'CRD', 'found', 'The shortest chain has 2 steps.', 'BND	BRD	CRD', true),
	(30, 4, 2, 'SAV', 'LOM', 'unknown_new', 'LOM is not registered. Nearest registered, 1 change away: LOL, LON.', '', true);


--
-- Data for Name: reviews; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reviews VALUES
	(1, 1, 'Bob', false, 'approve', 'Read every row', 'CHG-1', '09dedf1c29dde3ebaae30a18960e008b10a84725d09a69975bdfa3681fa6c450', '2027-01-02 05:45:39.704509+00', NULL, NULL),
	(2, 3, 'Bob', false, 'reject', 'It splits SAV', NULL, '49e0a0f785b0b0b506fa605a1ab9496dcbd7b7cc9a8826f16571abc79c867f53', '2027-01-02 05:45:40.123342+00', NULL, NULL),
	(3, 5, 'Bob', false, 'approve', 'The first try', NULL, 'a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1', '2027-01-02 05:45:40.340186+00', NULL, NULL),
	(4, 6, 'Bob', false, 'approve', 'Replanned', NULL, 'a1115f4484ada64cdd475985a35bbdaa88b82397bb5b6c188a860208696b7ce1', '2027-01-02 05:45:40.571195+00', NULL, NULL),
	(5, 8, 'Bob', false, 'approve', 'Read the row', NULL, '9a9843a0d15303dfc9a13c8ba03f64b5d7eedc21cc19f5c9d19165d85d7e8c0e', '2027-01-02 05:45:40.767397+00', NULL, NULL),
	(6, 10, 'Bob', false, 'approve', 'Read the row', NULL, 'f89de54dec2cc43d6eb874fed66a4caa3f8a8967648b2982235c959373749c90', '2027-01-02 05:45:40.938532+00', NULL, NULL),
	(7, 11, 'Bob', false, 'approve', 'Read every row', NULL, '757146565250b273393ac3c14c2e6f9ca717fedda7b077e02bd0c3747368610a', '2027-01-02 05:45:41.340012+00', NULL, NULL),
	(8, 12, 'Bob', false, 'approve', 'Read every row', NULL, 'b8afe2d9fc652d31db9c7821c10ad5831931afc35ac07b75fd4cb414520a511d', '2027-01-02 05:45:43.883588+00', NULL, NULL),
	(9, 13, 'Bob', false, 'approve', 'Read every row', NULL, 'b565aeefbe433e6d5a47f446c81d349b9092145f7953e3fbba6bdf41b5895e43', '2027-01-02 05:45:44.538257+00', NULL, NULL),
	(10, 14, 'Bob', false, 'approve', 'Read every row', NULL, '601303dc2f9843bf3ea986c34a5a1727414327d8de017ebe1139966848a0f150', '2027-01-02 05:45:45.327214+00', NULL, NULL),
	(11, 15, 'Bob', false, 'approve', 'Read every row', NULL, '1a780ef5cbaec444977999bd1e6c1f35b41e0f5888a10ee8a1bf2e611c9fd640', '2027-01-02 05:45:45.637755+00', NULL, NULL),
	(12, 16, 'Bob', false, 'approve', 'Read every row', NULL, '700e597cc812d913adcf6f3f78da62f1405c03c5dfa57b66ef10993d8879047c', '2027-01-02 05:45:46.040525+00', NULL, NULL),
	(13, 17, 'Bob', false, 'approve', 'Read every row', NULL, 'c976eabdba93aba216009f4acc2da93067bef2fb6f6b921c3efd12a9350795e5', '2027-01-02 05:45:46.856978+00', NULL, NULL),
	(14, 18, 'Bob', false, 'approve', 'Read every row', NULL, 'd914a46e1cd2f5bda81f3d044d949860b7bfd8cd3958ee98e391a5893e622f61', '2027-01-02 05:45:47.195087+00', NULL, NULL),
	(15, 19, 'Bob', false, 'approve', 'Read every row', NULL, '482f811ca607c3568bb5bda9fb5bbdf6e8ad701d09b09369220c81030933f45a', '2027-01-02 05:45:47.983253+00', NULL, NULL),
	(16, 20, 'Bob', false, 'approve', 'Read every row', NULL, 'b5dda0513414e36a561064b92818a982d8a9fb1fda577d031d93369baedcce3b', '2027-01-02 05:45:48.457629+00', NULL, NULL),
	(17, 21, 'Bob', false, 'approve', 'It has been done already', NULL, '73a717b2b2df48f1d8b36d52a12b6790bfa953c7b0585e4ad46b47305d3f4cf6', '2027-01-02 05:45:48.737519+00', NULL, NULL),
	(18, 22, 'Bob', false, 'approve', 'Read every row', NULL, '0ce7f0ad07658518119da799fc3b40edb5722d1ce4e0ae3ec8cbabf898a66a2b', '2027-01-02 05:45:48.876522+00', NULL, NULL),
	(19, 22, 'Bob', false, 'reject', 'Stop the work', NULL, '0ce7f0ad07658518119da799fc3b40edb5722d1ce4e0ae3ec8cbabf898a66a2b', '2027-01-02 05:45:49.187272+00', NULL, NULL),
	(20, 23, 'Bob', false, 'approve', 'Read every row', NULL, '95132e705256d71c4e728cdc90ef996cb7d597bc8398d1025863a1461e2d928e', '2027-01-02 05:45:49.349121+00', NULL, NULL),
	(21, 24, 'Bob', false, 'approve', 'Read every row', NULL, '11768a96995b7f9639acc2a2f21997a3942a3ded826d8acfd736a62f7c34614c', '2027-01-02 05:45:50.229833+00', NULL, NULL),
	(22, 25, 'Bob', false, 'approve', 'Read every row', NULL, 'b5ba470c8d06367b8df23fcd41426ff815b11cc3d8f33e24ed9183d6c61ab2d4', '2027-01-02 05:45:51.400553+00', NULL, NULL),
	(23, 26, 'Bob', false, 'approve', 'Each account is assigned', NULL, '5bf29ee03cc5a96d0a9dc1ca1f6cad8a23965f8aa1f7599a69d56881c30a5680', '2027-01-02 05:45:51.680978+00', NULL, NULL),
	(24, 27, 'di', true, 'approve', 'Read the row', NULL, 'a820fb9daeacf4683f25859269d9eaa207109062114233505644eb4361a829d3', '2027-01-02 05:45:52.472294+00', NULL, NULL);


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES
	(1, 'cy', 'auditor', '14a3c8011d4fabd51c91358e25b64e23c9af8a22c9f91c1802065aed80824761', '2027-01-02 05:45:51.900271+00', '2027-01-02 05:45:51.904459+00', NULL, NULL, '2027-01-02 05:45:51.904459+00', NULL),
	(2, 'cy', 'auditor', 'd7b828a20c2cee8eb8dd53fa7f5fedd7abd955c89d1badfc3e276aedd6912084', '2027-01-02 05:45:51.911011+00', NULL, NULL, NULL, NULL, NULL),
	(3, 'eve', 'submitter', '26d485cf87f74beac0d570a7ad9bc0e42f8cdca766eec8bd29c13ca3a7365617', '2027-01-02 05:45:51.916424+00', NULL, '2027-01-02 05:45:51.920048+00', NULL, NULL, NULL),
	(4, 'flo', 'admin', '7a9453af97fd8cb952145f30fa4a0d33b721c151d124c7605b1dafd61e8c07e6', '2027-01-02 05:45:51.92677+00', NULL, NULL, NULL, NULL, '2027-01-02 05:45:52.165607+00'),
	(5, 'di', 'reviewer', '16c93c65ecd5a31ba9d8ba72a649c6768fe7bb80389b8315f3b7f7296e9d8162', '2027-01-02 05:45:52.171191+00', NULL, NULL, '["auditor"]', NULL, '2027-01-02 05:45:52.374604+00');


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: catalogue_versions_pk_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.catalogue_versions_pk_seq', 19, true);


--
-- Name: chunks_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.chunks_id_seq', 57, true);


--
-- Name: jobs_pk_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.jobs_pk_seq', 30, true);


--
-- Name: reviews_pk_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reviews_pk_seq', 24, true);


--
-- Name: tokens_pk_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tokens_pk_seq', 5, true);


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
-- Name: held_forms pk_held_forms; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.held_forms
    ADD CONSTRAINT pk_held_forms PRIMARY KEY (digest);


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
-- Name: leftovers pk_leftovers; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.leftovers
    ADD CONSTRAINT pk_leftovers PRIMARY KEY (job_pk, chunk, batch);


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
-- Name: ix_jobs_follows; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_follows ON public.jobs USING btree (follows);


--
-- Name: ix_jobs_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_open ON public.jobs USING btree (pk) WHERE ((review = 'approved'::text) AND (applied IS NOT TRUE));


--
-- Name: ix_jobs_replaces; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_replaces ON public.jobs USING btree (replaces);


--
-- Name: ix_jobs_state_review_pk; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_state_review_pk ON public.jobs USING btree (state, review, pk);


--
-- Name: ix_jobs_submitter_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_jobs_submitter_key ON public.jobs USING btree (submitter_issuer, submitter_subject, key) WHERE (submitter_subject IS NOT NULL);


--
-- Name: ix_jobs_version_pk; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_version_pk ON public.jobs USING btree (version_pk);


--
-- Name: ix_jobs_version_pk_state_review; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_version_pk_state_review ON public.jobs USING btree (version_pk, state, review);


--
-- Name: ix_plan_codes_shard; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_plan_codes_shard ON public.plan_codes USING btree (shard);


--
-- Name: ix_results_stuck; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_results_stuck ON public.results USING btree (job_pk, outcome, "row") WHERE (outcome <> 'found'::text);


--
-- Name: ix_results_unregistered; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_results_unregistered ON public.results USING btree (job_pk, "row", old) WHERE ((NOT old_registered) AND (outcome <> 'invalid'::text));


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

CREATE UNIQUE INDEX ix_tokens_name ON public.tokens USING btree (name) WHERE ((revoked_at IS NULL) AND (rotated_at IS NULL));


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
-- Name: chunks chunks_stay; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER chunks_stay BEFORE DELETE OR UPDATE OF job_pk, number OR TRUNCATE ON public.chunks FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: inputs inputs_no_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER inputs_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.inputs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: plan_codes plan_codes_no_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER plan_codes_no_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.plan_codes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: results results_have_chunks; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER results_have_chunks AFTER INSERT ON public.results REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_results_of_no_chunk();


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
-- Name: leftovers fk_leftovers_job_pk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.leftovers
    ADD CONSTRAINT fk_leftovers_job_pk FOREIGN KEY (job_pk) REFERENCES public.jobs(pk);


--
-- Name: plan_codes fk_plan_codes_job_pk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plan_codes
    ADD CONSTRAINT fk_plan_codes_job_pk FOREIGN KEY (job_pk) REFERENCES public.jobs(pk);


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

\unrestrict TcHMUtZsQec7XbVRkXLDleXdIrgIbnz1BFuY3ZrZWNe7Q3wHXpif0NcjtSv300H

