--
-- PostgreSQL database dump
--

\restrict Qtuwx7xd5jsFPc0LvQU3pigFvcHiWds04hNQkydWbcuaqzTK3r7ZyM1jI6dXnUR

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

INSERT INTO public.alembic_version VALUES ('0001');


--
-- Data for Name: audit_entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit_entries VALUES (0, '2026-12-25 10:46:48.447155+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2026-12-25T10:46:48.447155Z","authenticated":false,"details":{"catalogue":"products@1","catalogue_digest":"61e9b33190a3cd70c06c86cb2867cfa87c9be18bcaa2d9e27b033d41d5a2e563","codes":18,"extends":null,"imported_at":"2026-12-25T10:46:48.439727Z","imported_by":"ada","lengths":[3],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"61e9b33190a3cd70c06c86cb2867cfa87c9be18bcaa2d9e27b033d41d5a2e563","sheet":null}},"format":1,"index":0,"job":null}', '\x85ce08c865fb575c81cfbd43c682dba14d9fb4fa4e29f4ab85d2d95d93359dd4');
INSERT INTO public.audit_entries VALUES (1, '2026-12-25 10:46:48.531184+00', 'ada', 'job.submitted', 'e66eeec886184e08b1430814a8ae8b83', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T10:46:48.531184Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@1","catalogue_digest":"61e9b33190a3cd70c06c86cb2867cfa87c9be18bcaa2d9e27b033d41d5a2e563","input_digest":"9bdd6ff6d1825d04cb57d341b69da79a2ed6d13f8b57a94f8dc79fc7ef78dfd7","key":"first","reading":{"code_columns":[1,2],"columns":["old","new","product"],"counts":{"invalid_rows":1},"delimiter":",","encoding":"utf-8","format":"csv","header_row":1,"name":"mapping.csv","notes":["Row 1 (''old'', ''new'', ''product'') was read as the header.","Invalid rows: 1 (row 10: the old code is empty)."],"sha256":"28da7bccdb304e262a0fff2b0c0d97b14002357fae6034c8543d983e3c6d84bd","sheet":null},"replaces":null,"rules_digest":"18c873001e430c2b142a9af88ccc6d140581429a70dc85c591d421e067590f8e","submitted_at":"2026-12-25T10:46:48.497952Z","submitted_by":"ada","total":9},"format":1,"index":1,"job":"e66eeec886184e08b1430814a8ae8b83"}', '\x7c5576b7f0d5e1d65de151d983bc46acb2f4fdec2d5d9187889ec98f23418b8e308755b25298814bd054bbc885ebc32dbfa78d16b62cd27db6dcfd545f3de11c');
INSERT INTO public.audit_entries VALUES (2, '2026-12-25 10:46:48.568642+00', 'worker:example:9801', 'job.started', 'e66eeec886184e08b1430814a8ae8b83', '{"action":"job.started","actor":"worker:example:9801","at":"2026-12-25T10:46:48.568642Z","authenticated":false,"details":{"started_at":"2026-12-25T10:46:48.565458Z"},"format":1,"index":2,"job":"e66eeec886184e08b1430814a8ae8b83"}', '\x2a6fced5979fca33c1da98a96a7f86404d7038b22693ee62c3d6503be44383ad');
INSERT INTO public.audit_entries VALUES (3, '2026-12-25 10:46:48.607073+00', 'worker:example:9801', 'chunk.solved', 'e66eeec886184e08b1430814a8ae8b83', '{"action":"chunk.solved","actor":"worker:example:9801","at":"2026-12-25T10:46:48.607073Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":2,"last_row":3,"results_digest":"b597e027686e67efd9400a52a0a96bed44b2f302962231a44e10137d471899fc","solver":1},"format":1,"index":3,"job":"e66eeec886184e08b1430814a8ae8b83"}', '\xc415d4436cb114892c71e11bc1c61120c29dda223b3c2fe775621686969ef990bb91a30be694908e7691013520e74962a3f1073eceba04833318d5eeef57527d68bbed2a638e21fec6fea9ad35def48b28401d9c02ff4908a7d2842439d0b317');
INSERT INTO public.audit_entries VALUES (4, '2026-12-25 10:46:48.63399+00', 'worker:example:9801', 'chunk.solved', 'e66eeec886184e08b1430814a8ae8b83', '{"action":"chunk.solved","actor":"worker:example:9801","at":"2026-12-25T10:46:48.633990Z","authenticated":false,"details":{"attempt":1,"chunk":2,"counts":{"found":2},"first_row":4,"last_row":5,"results_digest":"5455731f07fcf9dec97e892dc13c650375af979f2b35bdd604ad482a4f786a32","solver":1},"format":1,"index":4,"job":"e66eeec886184e08b1430814a8ae8b83"}', '\x1ffb628d35549f0bc25ec3b8e50a69832ac2957f7806c83cdde612b7fb2f7111');
INSERT INTO public.audit_entries VALUES (5, '2026-12-25 10:46:48.665202+00', 'worker:example:9801', 'chunk.solved', 'e66eeec886184e08b1430814a8ae8b83', '{"action":"chunk.solved","actor":"worker:example:9801","at":"2026-12-25T10:46:48.665202Z","authenticated":false,"details":{"attempt":1,"chunk":3,"counts":{"blocked":1,"no_chain":1},"first_row":6,"last_row":7,"results_digest":"bf2efd9b30b07a01e2789446ac19751de107f7891414d021a9453d0841ab9ad1","solver":1},"format":1,"index":5,"job":"e66eeec886184e08b1430814a8ae8b83"}', '\x59710f5d95501faeabb52f67bf9761111eac4e5f467156d3a693241a89b7890f56e7b19e259e3bbfa41013b21e17f624b4effa75015274bdcaa27dcb8a303910');
INSERT INTO public.audit_entries VALUES (6, '2026-12-25 10:46:48.693481+00', 'worker:example:9801', 'chunk.solved', 'e66eeec886184e08b1430814a8ae8b83', '{"action":"chunk.solved","actor":"worker:example:9801","at":"2026-12-25T10:46:48.693481Z","authenticated":false,"details":{"attempt":1,"chunk":4,"counts":{"length_mismatch":1,"unknown_new":1},"first_row":8,"last_row":9,"results_digest":"53ee762b9b86e93e6c72aeddbadd2859f5e4b287ce4cb54ae290da5614149f99","solver":1},"format":1,"index":6,"job":"e66eeec886184e08b1430814a8ae8b83"}', '\xf4e66f079a47ae533937bcda8e6af805b8bbcd8b2d75a6cccadf2d4b96738c9b');
INSERT INTO public.audit_entries VALUES (7, '2026-12-25 10:46:48.746971+00', 'worker:example:9801', 'chunk.solved', 'e66eeec886184e08b1430814a8ae8b83', '{"action":"chunk.solved","actor":"worker:example:9801","at":"2026-12-25T10:46:48.746971Z","authenticated":false,"details":{"attempt":1,"chunk":5,"counts":{"invalid":1},"first_row":10,"last_row":10,"results_digest":"be0ebf791d275945780fd958ded4ed68262d56890cee4af33c9f09e4d65b00bb","solver":1},"format":1,"index":7,"job":"e66eeec886184e08b1430814a8ae8b83"}', '\x0c2a5fe5c8bb158c31495f909f26d241fe04dd58bddb5054577a2902fbc85929eb63da6e574e46405e16fb51c8c549225fbac4e19a2c2d4d42803572b051099c9d30693ee6a6ff04494b1ba6072291c90e39d580f33d7b549a8b6cc3bfe446223bbd63c59cd50150c041336226590aeb3279ae99de540f15d0207af1dc30e422');
INSERT INTO public.audit_entries VALUES (8, '2026-12-25 10:46:48.746971+00', 'worker:example:9801', 'job.succeeded', 'e66eeec886184e08b1430814a8ae8b83', '{"action":"job.succeeded","actor":"worker:example:9801","at":"2026-12-25T10:46:48.746971Z","authenticated":false,"details":{"codes_digest":"8bcee47c52c2de0ebb2e224505975577af6fae997befcba759b0978494abd84b","finished_at":"2026-12-25T10:46:48.742526Z","plan_digest":"09dedf1c29dde3ebaae30a18960e008b10a84725d09a69975bdfa3681fa6c450","results_digest":"877c5092c236be268e203e568d776aaa3845251c5562af800c7f6bd5142602ed","summary":{"collisions":4,"steps":{"2":1,"3":3},"top_collisions":[{"chains":2,"code":"SAN","end_of_row":4,"rows":[2,3],"shared":true},{"chains":2,"code":"SON","end_of_row":null,"rows":[2,4],"shared":true},{"chains":1,"code":"LON","end_of_row":2,"rows":[4],"shared":false},{"chains":1,"code":"SAL","end_of_row":3,"rows":[5],"shared":false}]}},"format":1,"index":8,"job":"e66eeec886184e08b1430814a8ae8b83"}', '\x4aa03049295e0b2efe5169d094a54f4c06c843b95601c0efd3991905c5bf12e1');
INSERT INTO public.audit_entries VALUES (9, '2026-12-25 10:46:48.802364+00', 'ada', 'bridge.requested', 'e66eeec886184e08b1430814a8ae8b83', '{"action":"bridge.requested","actor":"ada","at":"2026-12-25T10:46:48.802364Z","authenticated":false,"details":{},"format":1,"index":9,"job":"e66eeec886184e08b1430814a8ae8b83"}', '\x5ec1093799ad3f7d46a775316b8cc6c9cbbf7904a5019668907ea5562df3833091c2318e047b5d31d05197e2d328c72352e4c3cdaaea0c97a4c81e3d6c77152a');
INSERT INTO public.audit_entries VALUES (10, '2026-12-25 10:46:48.844453+00', 'worker:example:9801', 'bridge.proposed', 'e66eeec886184e08b1430814a8ae8b83', '{"action":"bridge.proposed","actor":"worker:example:9801","at":"2026-12-25T10:46:48.844453Z","authenticated":false,"details":{"bridge_digest":"0e7fca86e7ad182b3434314c72fc9e0dc0afec5945de581dbd178204ce054343","codes":1,"rows":1,"solver":1},"format":1,"index":10,"job":"e66eeec886184e08b1430814a8ae8b83"}', '\x1985f7616b59c02d38bede48cbb79538b33121fbc95ad6be335151f9db12e9ed');
INSERT INTO public.audit_entries VALUES (11, '2026-12-25 10:46:48.881354+00', 'ada', 'catalogue.imported', NULL, '{"action":"catalogue.imported","actor":"ada","at":"2026-12-25T10:46:48.881354Z","authenticated":false,"details":{"catalogue":"products@2","catalogue_digest":"6146651889fe3cf9bea3bc19e32dca509be370e9e1187ed75c016d7d5109ecec","codes":19,"extends":"products@1","imported_at":"2026-12-25T10:46:48.877512Z","imported_by":"ada","lengths":[3],"letter_case":"upper","reading":{"code_columns":[1],"columns":["code"],"counts":{},"delimiter":null,"encoding":"utf-8","format":"list","header_row":null,"name":"file.txt","notes":[],"sha256":"6f0e6ad5af58ae564e7ee391efde1a28515b80824f3069608fbb9d0e719e5824","sheet":null}},"format":1,"index":11,"job":null}', '\x584ba1b380d7b3a6cc2f80a5797d5ee9723334713782bc1734ad92db902e1f0e49d3b336decad65bc0bd2e4e8b696c3b5a6a30505253a274f1206ff44aad6c76c2bc6e4e987703d82ee2a792888c7bac9ae088238d56769aca664477db2b72ca');
INSERT INTO public.audit_entries VALUES (12, '2026-12-25 10:46:48.911542+00', 'Bob', 'review.recorded', 'e66eeec886184e08b1430814a8ae8b83', '{"action":"review.recorded","actor":"Bob","at":"2026-12-25T10:46:48.911542Z","authenticated":false,"details":{"at":"2026-12-25T10:46:48.906271Z","authenticated":false,"decision":"approve","plan_digest":"09dedf1c29dde3ebaae30a18960e008b10a84725d09a69975bdfa3681fa6c450","reason":"Read every row","required":1,"review":"approved","reviewer":"Bob","ticket":"CHG-1"},"format":1,"index":12,"job":"e66eeec886184e08b1430814a8ae8b83"}', '\x77761d4ee1aa2a454313e039a32ded02fecdf5bf4bd3aff869e4a9997906659e');
INSERT INTO public.audit_entries VALUES (13, '2026-12-25 10:46:48.942312+00', 'ada', 'job.submitted', '6d459e3b388748bc953d8bbdd84d63fb', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T10:46:48.942312Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"6146651889fe3cf9bea3bc19e32dca509be370e9e1187ed75c016d7d5109ecec","input_digest":"1152cd35af7b8a969a5ab528aa8170f6d4721a9ae749d144dd46359d57102017","key":null,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"d1656db0ebd06bc40af2345e50ff9c1a8a4241024f10cdb26578933636ac4e0f","sheet":null},"replaces":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T10:46:48.932195Z","submitted_by":"ada","total":2},"format":1,"index":13,"job":"6d459e3b388748bc953d8bbdd84d63fb"}', '\x7d41f2f47bce4a365fae0d9d2238a9ab56b5d5a5b81d49188c3ecd79a07e5e1e563f075aefab72af3889930655c2cc199edb58677e4ed60586e08a1a848a4984');
INSERT INTO public.audit_entries VALUES (14, '2026-12-25 10:46:48.964922+00', 'worker:example:9801', 'job.started', '6d459e3b388748bc953d8bbdd84d63fb', '{"action":"job.started","actor":"worker:example:9801","at":"2026-12-25T10:46:48.964922Z","authenticated":false,"details":{"started_at":"2026-12-25T10:46:48.961786Z"},"format":1,"index":14,"job":"6d459e3b388748bc953d8bbdd84d63fb"}', '\xb7f1405dacfef8dd74cc0f58c0bd04d0824cb4f61f1770b90e93021563176efa');
INSERT INTO public.audit_entries VALUES (15, '2026-12-25 10:46:49.030289+00', 'worker:example:9801', 'chunk.solved', '6d459e3b388748bc953d8bbdd84d63fb', '{"action":"chunk.solved","actor":"worker:example:9801","at":"2026-12-25T10:46:49.030289Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"last_row":2,"results_digest":"e88caa151ed20ae12882c4ad1d5e3778624001879d5143306373b31adddae25d","solver":1},"format":1,"index":15,"job":"6d459e3b388748bc953d8bbdd84d63fb"}', '\xa70108b08e11aab6e508f4d5e334a6bd2b3ec574b7141f4165f9679a893c610fe4207cbe937a73dd75603bd79f5e498099030d964e1cf563861aa903b3c39520cf317240540f214f575ad09fdb8bf16bdc7ea713af2ed40a95ab31eda29445ec112d9cd7002f98903b8d16f686773056b0ef4144cc9264f128cc1eb568a43908139e655dba3c2803f2acd9c7a1b24d82270b64a28d38f938422a94a507d6c692');
INSERT INTO public.audit_entries VALUES (16, '2026-12-25 10:46:49.030289+00', 'worker:example:9801', 'job.succeeded', '6d459e3b388748bc953d8bbdd84d63fb', '{"action":"job.succeeded","actor":"worker:example:9801","at":"2026-12-25T10:46:49.030289Z","authenticated":false,"details":{"codes_digest":"a74203216b49c58c8394acab7dc39ca77ae8bc96cddab8b0ca21111d931f190a","finished_at":"2026-12-25T10:46:49.025310Z","plan_digest":"21eb2ccd9036d581a20651b85d5ac487aee60938e4bd996f87c9cfc0b6e2a69c","results_digest":"e88caa151ed20ae12882c4ad1d5e3778624001879d5143306373b31adddae25d","summary":{"collisions":0,"steps":{"1":2},"top_collisions":[]}},"format":1,"index":16,"job":"6d459e3b388748bc953d8bbdd84d63fb"}', '\xbe83d9af67e47710a3c9ed4437931416f76f48e395126f74787d4db8b28ab73a');
INSERT INTO public.audit_entries VALUES (18, '2026-12-25 10:46:49.108642+00', 'ada', 'job.submitted', '6db3d85f5d39446c9beb1c5ca107aca5', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T10:46:49.108642Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"6146651889fe3cf9bea3bc19e32dca509be370e9e1187ed75c016d7d5109ecec","input_digest":"cad5a5a354e492fde9b138c1ac8b3535b339d0af08bbb85086a47e82349d43a1","key":null,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"b7b1e4a9fc12ef36c81ca83d8d2fb7680cd12f4c8f05c1ef715f3dd846e01db6","sheet":null},"replaces":null,"rules_digest":"3fd4ba314417f521576a9d778295be307de8c93e89a1eff7160c386d04f37c3b","submitted_at":"2026-12-25T10:46:49.100137Z","submitted_by":"ada","total":1},"format":1,"index":18,"job":"6db3d85f5d39446c9beb1c5ca107aca5"}', '\x55ba22ac990f38ca6cabf921cca95f3f5e71149ef98042f18410c1dda8de471c');
INSERT INTO public.audit_entries VALUES (19, '2026-12-25 10:46:49.133121+00', 'worker:example:9801', 'job.started', '6db3d85f5d39446c9beb1c5ca107aca5', '{"action":"job.started","actor":"worker:example:9801","at":"2026-12-25T10:46:49.133121Z","authenticated":false,"details":{"started_at":"2026-12-25T10:46:49.129869Z"},"format":1,"index":19,"job":"6db3d85f5d39446c9beb1c5ca107aca5"}', '\x5398672557484dd9c3d197ea582e55c898fe97920583701b8d14b48e7e13f4191666d082b6f90a71b591711adc12c20be4888cfed31adb2dbab105a35f6895e353409121c77eee2af42eae55cc9ef65e54c3bfe029f1e0c301ddb4d6327f5f77');
INSERT INTO public.audit_entries VALUES (20, '2026-12-25 10:46:49.151218+00', 'worker:example:9801', 'chunk.solved', '6db3d85f5d39446c9beb1c5ca107aca5', '{"action":"chunk.solved","actor":"worker:example:9801","at":"2026-12-25T10:46:49.151218Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"blocked":1},"first_row":1,"last_row":1,"results_digest":"91d3e9f075aeb675cdf7707612c0fac7f141554eb7ea759ea48320c40cb92c6f","solver":1},"format":1,"index":20,"job":"6db3d85f5d39446c9beb1c5ca107aca5"}', '\x39b54b737397981a72fe17e9541d79e06b84ad83cad618d2f2d8533254575259');
INSERT INTO public.audit_entries VALUES (21, '2026-12-25 10:46:49.151218+00', 'worker:example:9801', 'job.succeeded', '6db3d85f5d39446c9beb1c5ca107aca5', '{"action":"job.succeeded","actor":"worker:example:9801","at":"2026-12-25T10:46:49.151218Z","authenticated":false,"details":{"codes_digest":"d0fc5ffd5a828774908819fe5698528e73951d2d526852a010e4a1ae858d8ce3","finished_at":"2026-12-25T10:46:49.148480Z","plan_digest":"56b3c43e861b9f8a41f9820221e2d7dd78f318ef234d15416f4c7889b1157799","results_digest":"91d3e9f075aeb675cdf7707612c0fac7f141554eb7ea759ea48320c40cb92c6f","summary":{"collisions":0,"steps":{},"top_collisions":[]}},"format":1,"index":21,"job":"6db3d85f5d39446c9beb1c5ca107aca5"}', '\xc7f33d29a46e4a30a1be8b6cb81727079b73b14c66a61fe34701984495475e92874909060864f7f9ca003dda77755c082c63d191e7002c4e6e043a2fcbbdf7bc');
INSERT INTO public.audit_entries VALUES (22, '2026-12-25 10:46:49.177607+00', 'ada', 'bridge.requested', '6db3d85f5d39446c9beb1c5ca107aca5', '{"action":"bridge.requested","actor":"ada","at":"2026-12-25T10:46:49.177607Z","authenticated":false,"details":{},"format":1,"index":22,"job":"6db3d85f5d39446c9beb1c5ca107aca5"}', '\x8600fbcb3c22bc323676491af1789f252e74d7a36d02ad156e42cf2192b7d59c');
INSERT INTO public.audit_entries VALUES (23, '2026-12-25 10:46:49.219071+00', 'worker:example:9801', 'bridge.proposed', '6db3d85f5d39446c9beb1c5ca107aca5', '{"action":"bridge.proposed","actor":"worker:example:9801","at":"2026-12-25T10:46:49.219071Z","authenticated":false,"details":{"bridge_digest":"0db7aa1fc9f181c4af366acdd13d9df7cad8e3223f02e7a40e1948410d6420d6","codes":0,"rows":0,"solver":1},"format":1,"index":23,"job":"6db3d85f5d39446c9beb1c5ca107aca5"}', '\xe0f513e667e3a1890902a9c69855c42deda842d3fbe68f99199bee102c1a654e93f72862e2901b2a8afdb12a343df5155fe71b1c46618edc889032d8cd7d6841af8059a23f8410c2266e13de5e391c2fff6e0166e566046e869daddf9392cb058e73058b27271080c66fe6c53fb2fd455d410899ead8eea130988629236ed7f1');
INSERT INTO public.audit_entries VALUES (24, '2026-12-25 10:46:49.241449+00', 'ada', 'job.submitted', '1ea34c04038a42509d475f164c78e84c', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T10:46:49.241449Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"6146651889fe3cf9bea3bc19e32dca509be370e9e1187ed75c016d7d5109ecec","input_digest":"7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319","key":null,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df","sheet":null},"replaces":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T10:46:49.236254Z","submitted_by":"ada","total":1},"format":1,"index":24,"job":"1ea34c04038a42509d475f164c78e84c"}', '\x431729408b34ce4bd9d1457100792f2c78c926e7c08a686b2d773c67a998ec60');
INSERT INTO public.audit_entries VALUES (25, '2026-12-25 10:46:49.260715+00', 'worker:example:9801', 'job.started', '1ea34c04038a42509d475f164c78e84c', '{"action":"job.started","actor":"worker:example:9801","at":"2026-12-25T10:46:49.260715Z","authenticated":false,"details":{"started_at":"2026-12-25T10:46:49.257673Z"},"format":1,"index":25,"job":"1ea34c04038a42509d475f164c78e84c"}', '\xedd28ad19d873237dc69335c1e3af10148bd9724c50bfb225517f937efea5c95edf93908593a2b3fcfef715dc13544b62f8bd1de38c11a58d610260ffac1c985');
INSERT INTO public.audit_entries VALUES (26, '2026-12-25 10:46:49.274032+00', 'worker:example:9801', 'chunk.solved', '1ea34c04038a42509d475f164c78e84c', '{"action":"chunk.solved","actor":"worker:example:9801","at":"2026-12-25T10:46:49.274032Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":1,"last_row":1,"results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","solver":1},"format":1,"index":26,"job":"1ea34c04038a42509d475f164c78e84c"}', '\x48cf02718f4c56d674c76c6b65c045004f8206b212e010159d4afa9739ba805d');
INSERT INTO public.audit_entries VALUES (17, '2026-12-25 10:46:49.076477+00', 'Bob', 'review.recorded', '6d459e3b388748bc953d8bbdd84d63fb', '{"action":"review.recorded","actor":"Bob","at":"2026-12-25T10:46:49.076477Z","authenticated":false,"details":{"at":"2026-12-25T10:46:49.072725Z","authenticated":false,"decision":"reject","plan_digest":"21eb2ccd9036d581a20651b85d5ac487aee60938e4bd996f87c9cfc0b6e2a69c","reason":"It splits SAV","required":1,"review":"rejected","reviewer":"Bob","ticket":null},"format":1,"index":17,"job":"6d459e3b388748bc953d8bbdd84d63fb"}', '\x638495da3a3f88a1c782859dd4fd35b64b2342356938d866d21ddf56e79610e778304a7d60e71bcf0de3177b4847d5caeed9fd6ac4820501654c237988ecd1d5');
INSERT INTO public.audit_entries VALUES (36, '2026-12-25 10:46:49.436069+00', 'Bob', 'review.recorded', '48bb6af79ba44911baf087d0159b446a', '{"action":"review.recorded","actor":"Bob","at":"2026-12-25T10:46:49.436069Z","authenticated":false,"details":{"at":"2026-12-25T10:46:49.421236Z","authenticated":false,"decision":"approve","plan_digest":"97077f71fbc36d2cd1f62d29ada27599cda48885a5801aef527b3b7001150f88","reason":"Replanned","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":36,"job":"48bb6af79ba44911baf087d0159b446a"}', '\x6898f623032a7569b52f8c5ad05469174772a041fc803ec476a6c99d2555b381');
INSERT INTO public.audit_entries VALUES (37, '2026-12-25 10:46:49.436069+00', 'Bob', 'job.superseded', '1ea34c04038a42509d475f164c78e84c', '{"action":"job.superseded","actor":"Bob","at":"2026-12-25T10:46:49.436069Z","authenticated":false,"details":{"by":"48bb6af79ba44911baf087d0159b446a","review":"superseded"},"format":1,"index":37,"job":"1ea34c04038a42509d475f164c78e84c"}', '\x9fd003cc472b38c83a6b5a2a041fb8521cac6ba577a5c5c74948d7b6ff06129d7b425c70ed47f4966aa7b7da88919eba28a473c9c0be76328bda47b94cfc93fd');
INSERT INTO public.audit_entries VALUES (38, '2026-12-25 10:46:49.480889+00', 'Bob', 'review.recorded', '228df5bb540f453f9c97d9762f2615c6', '{"action":"review.recorded","actor":"Bob","at":"2026-12-25T10:46:49.480889Z","authenticated":false,"details":{"at":"2026-12-25T10:46:49.472335Z","authenticated":false,"decision":"approve","plan_digest":"97077f71fbc36d2cd1f62d29ada27599cda48885a5801aef527b3b7001150f88","reason":"Replanned","required":1,"review":"approved","reviewer":"Bob","ticket":null},"format":1,"index":38,"job":"228df5bb540f453f9c97d9762f2615c6"}', '\x87724b283deee83b68a98ca81be225d5521c0a6ecbc3f857856672e1ffee16fb');
INSERT INTO public.audit_entries VALUES (46, '2026-12-25 10:46:49.832077+00', 'ada', 'token.created', NULL, '{"action":"token.created","actor":"ada","at":"2026-12-25T10:46:49.832077Z","authenticated":false,"details":{"created_at":"2026-12-25T10:46:49.821283Z","expires_at":null,"fingerprint":"ef28d54804f1b796d46c32d51f370c21ab5d9d2a9f0660274b1f93b5a86d91a5","name":"cy","revoked_at":null,"role":"auditor"},"format":1,"index":46,"job":null}', '\xadd73fe8967483251ea1f50c42171e20f0a6a6313e1e9f34ebdeaeb12a5ef2d9');
INSERT INTO public.audit_entries VALUES (47, '2026-12-25 10:46:49.881249+00', 'ada', 'key.introduced', NULL, '{"action":"key.introduced","actor":"ada","at":"2026-12-25T10:46:49.881249Z","authenticated":false,"details":{"key":"ladder/3ca0d26f8141468f+b0982d37+AVuxkczkTPSjxEPfKwzHChMi+Esh+uFZGjX1J0Eam2SP"},"format":1,"index":47,"job":null}', '\x2fef4c8b36aebb6a5241e7289b45765e7f8338507c2240230026f939729c949a2325f2b3dd448749adcf8c7738231cb2401c839ae5437ae31dfbef6978aaded38836fc0ab9ef1e3b813ac40beea9e865411b6df111c96aaef9fb20cf4a9a864bab1142821841321422779ca2ff432290575f489d6aeb97c30c07e86b76ee19e35dcc888b76a6876d812496152d5756546f736f707e1335c8de8584e7808f0bf9');
INSERT INTO public.audit_entries VALUES (27, '2026-12-25 10:46:49.274032+00', 'worker:example:9801', 'job.succeeded', '1ea34c04038a42509d475f164c78e84c', '{"action":"job.succeeded","actor":"worker:example:9801","at":"2026-12-25T10:46:49.274032Z","authenticated":false,"details":{"codes_digest":"f63fda50e1099d74be593e57b50ae20511da6710e8f4594854fa7a48ba6634e9","finished_at":"2026-12-25T10:46:49.272271Z","plan_digest":"97077f71fbc36d2cd1f62d29ada27599cda48885a5801aef527b3b7001150f88","results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","summary":{"collisions":0,"steps":{"3":1},"top_collisions":[]}},"format":1,"index":27,"job":"1ea34c04038a42509d475f164c78e84c"}', '\x705f59cc588f3c78856047359638b7ddca49e1cb19f3f69918ac951bfdeef3dae92e4b32a10025ca043df3cdb6a44277582d1fcc259fed6000ffbfb244aaa2991c44a7c3112258b59ee98cb429f54418f4e8e0d8380461c35c3defcb98633fa6');
INSERT INTO public.audit_entries VALUES (28, '2026-12-25 10:46:49.297452+00', 'ada', 'job.submitted', '48bb6af79ba44911baf087d0159b446a', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T10:46:49.297452Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"6146651889fe3cf9bea3bc19e32dca509be370e9e1187ed75c016d7d5109ecec","input_digest":"7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319","key":null,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df","sheet":null},"replaces":"1ea34c04038a42509d475f164c78e84c","rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T10:46:49.292889Z","submitted_by":"ada","total":1},"format":1,"index":28,"job":"48bb6af79ba44911baf087d0159b446a"}', '\xda6eac01523914cd85f14263f11d66419cda0861cf8c823889e6fde15f812137');
INSERT INTO public.audit_entries VALUES (29, '2026-12-25 10:46:49.311125+00', 'worker:example:9801', 'job.started', '48bb6af79ba44911baf087d0159b446a', '{"action":"job.started","actor":"worker:example:9801","at":"2026-12-25T10:46:49.311125Z","authenticated":false,"details":{"started_at":"2026-12-25T10:46:49.309197Z"},"format":1,"index":29,"job":"48bb6af79ba44911baf087d0159b446a"}', '\xdd3ee40a402b09af8e9a1d8c8715805d75dccde64a9d366afa2fe61ec8f0f32db3f1daf71ee91479d516b7cb93f2ad3456e3534266b404b59e24fb0d10048423');
INSERT INTO public.audit_entries VALUES (30, '2026-12-25 10:46:49.322225+00', 'worker:example:9801', 'chunk.solved', '48bb6af79ba44911baf087d0159b446a', '{"action":"chunk.solved","actor":"worker:example:9801","at":"2026-12-25T10:46:49.322225Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":1,"last_row":1,"results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","solver":1},"format":1,"index":30,"job":"48bb6af79ba44911baf087d0159b446a"}', '\x80c2e09b1e5beb399158bf1d7bdf41cc075ea07d9194b5c1133afa9c84ea322c');
INSERT INTO public.audit_entries VALUES (31, '2026-12-25 10:46:49.322225+00', 'worker:example:9801', 'job.succeeded', '48bb6af79ba44911baf087d0159b446a', '{"action":"job.succeeded","actor":"worker:example:9801","at":"2026-12-25T10:46:49.322225Z","authenticated":false,"details":{"codes_digest":"f63fda50e1099d74be593e57b50ae20511da6710e8f4594854fa7a48ba6634e9","finished_at":"2026-12-25T10:46:49.320775Z","plan_digest":"97077f71fbc36d2cd1f62d29ada27599cda48885a5801aef527b3b7001150f88","results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","summary":{"collisions":0,"steps":{"3":1},"top_collisions":[]}},"format":1,"index":31,"job":"48bb6af79ba44911baf087d0159b446a"}', '\x1c0fa3998124e8e036a5ada47c00cfc0a2e4e7bc0c2d4631e5c32c232ecd9dcb65f0942f33f0eb29fcf882508e6d4a175f70c779042bff23e51c187daa30d66388fa323798e06ddc947bd350fa5345fde652ffdbc2b097bf822b5970f4267d5530fcff8fe715d772364436eb1890a40749b41e6dea25b4393ca86e3a94b2e1e9abfb13a4856b356174dd76e76948a58f0857eadd5d8c47b2e0bf677d6e5f35a219131c4ca1445a3cc33534b41d46553ccb0c097ddf54312170f5f8d90af87a8b');
INSERT INTO public.audit_entries VALUES (32, '2026-12-25 10:46:49.34923+00', 'ada', 'job.submitted', '228df5bb540f453f9c97d9762f2615c6', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T10:46:49.349230Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"6146651889fe3cf9bea3bc19e32dca509be370e9e1187ed75c016d7d5109ecec","input_digest":"7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319","key":null,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":[],"sha256":"d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df","sheet":null},"replaces":"1ea34c04038a42509d475f164c78e84c","rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T10:46:49.344025Z","submitted_by":"ada","total":1},"format":1,"index":32,"job":"228df5bb540f453f9c97d9762f2615c6"}', '\x43439a957e4ed74591b8dfe0b6a579807719a5f5e40e532275be13437e10e0e9');
INSERT INTO public.audit_entries VALUES (33, '2026-12-25 10:46:49.367563+00', 'worker:example:9801', 'job.started', '228df5bb540f453f9c97d9762f2615c6', '{"action":"job.started","actor":"worker:example:9801","at":"2026-12-25T10:46:49.367563Z","authenticated":false,"details":{"started_at":"2026-12-25T10:46:49.364357Z"},"format":1,"index":33,"job":"228df5bb540f453f9c97d9762f2615c6"}', '\x127e8eca35be2ea2d9a5a520a2d0819fdb683b523edb4cd42c6f6818c38b4be449f69ed267f1c7ec75b5d9f54d0f7951bba3a181eed0907500156ba4717e3596');
INSERT INTO public.audit_entries VALUES (34, '2026-12-25 10:46:49.3861+00', 'worker:example:9801', 'chunk.solved', '228df5bb540f453f9c97d9762f2615c6', '{"action":"chunk.solved","actor":"worker:example:9801","at":"2026-12-25T10:46:49.386100Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":1},"first_row":1,"last_row":1,"results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","solver":1},"format":1,"index":34,"job":"228df5bb540f453f9c97d9762f2615c6"}', '\x0f2bd837613c1c1a078093e4f1cefc1a833a80829e4549fa8f2346d16541a601');
INSERT INTO public.audit_entries VALUES (35, '2026-12-25 10:46:49.3861+00', 'worker:example:9801', 'job.succeeded', '228df5bb540f453f9c97d9762f2615c6', '{"action":"job.succeeded","actor":"worker:example:9801","at":"2026-12-25T10:46:49.386100Z","authenticated":false,"details":{"codes_digest":"f63fda50e1099d74be593e57b50ae20511da6710e8f4594854fa7a48ba6634e9","finished_at":"2026-12-25T10:46:49.383661Z","plan_digest":"97077f71fbc36d2cd1f62d29ada27599cda48885a5801aef527b3b7001150f88","results_digest":"4b76de93aec06a5080d3a889766ef6be185f68573977a41e5dee95ac82a26fdc","summary":{"collisions":0,"steps":{"3":1},"top_collisions":[]}},"format":1,"index":35,"job":"228df5bb540f453f9c97d9762f2615c6"}', '\xfcf78453fbe912f9d3d1df36fdc4145c9a91df7f5c1f3beb2af9c7ef0238c01ce742f36f5ad29b27bbbcd2ac8a54d58a25fb31a34eae4a5fd95069087f38a6f46977afee5255b5aa2ad3f39dea87fe425d5ee1c794436bc55686744372878846');
INSERT INTO public.audit_entries VALUES (39, '2026-12-25 10:46:49.579958+00', 'ada', 'job.submitted', 'fa414dd6578a4f14a80c3a3b9a226f53', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T10:46:49.579958Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"6146651889fe3cf9bea3bc19e32dca509be370e9e1187ed75c016d7d5109ecec","input_digest":"a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942","key":null,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{"invalid_rows":1},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":["Invalid rows: 1 (row 5: the old code is empty)."],"sha256":"cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971","sheet":null},"replaces":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T10:46:49.521730Z","submitted_by":"ada","total":6},"format":1,"index":39,"job":"fa414dd6578a4f14a80c3a3b9a226f53"}', '\x18fa0db96bbe6a801e99d83dd30026193605922ee5100fe41b8ce8eccb480e3fa62864b92d9760029e5426c91bd97d1a7fc233fceb43b03ca27a6a0f87f0548895cec25b4acc6e73f7d6bd8194fb2b379fc3b23e4109568bbea9fbad3f4ca7a6577f1abd10ac5ad7acdf394e215bb1e26b74bbd78c4d76611ddcf60a850c4976');
INSERT INTO public.audit_entries VALUES (40, '2026-12-25 10:46:49.596448+00', 'worker:example:9801', 'job.started', 'fa414dd6578a4f14a80c3a3b9a226f53', '{"action":"job.started","actor":"worker:example:9801","at":"2026-12-25T10:46:49.596448Z","authenticated":false,"details":{"started_at":"2026-12-25T10:46:49.593600Z"},"format":1,"index":40,"job":"fa414dd6578a4f14a80c3a3b9a226f53"}', '\x5da882b77b11bf458ad2042aaf62bd1f133cd248a426eff4068f9c8f86f64577');
INSERT INTO public.audit_entries VALUES (41, '2026-12-25 10:46:49.613127+00', 'worker:example:9801', 'chunk.solved', 'fa414dd6578a4f14a80c3a3b9a226f53', '{"action":"chunk.solved","actor":"worker:example:9801","at":"2026-12-25T10:46:49.613127Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"last_row":2,"results_digest":"7bdf805788cd654209828ac94286c470005dee497d3e253fde8fab4a266e08b5","solver":1},"format":1,"index":41,"job":"fa414dd6578a4f14a80c3a3b9a226f53"}', '\x9182fed7d82e03e38d1cb0bcd95ec7f391ebb79bda2589b20cf382366208046a89f671f74e3fded7b1dbb38d2454841b48163373fbbc879300f755df52cf6163');
INSERT INTO public.audit_entries VALUES (42, '2026-12-25 10:46:49.632764+00', 'ada', 'job.cancelled', 'fa414dd6578a4f14a80c3a3b9a226f53', '{"action":"job.cancelled","actor":"ada","at":"2026-12-25T10:46:49.632764Z","authenticated":false,"details":{"error":null,"finished_at":"2026-12-25T10:46:49.628111Z"},"format":1,"index":42,"job":"fa414dd6578a4f14a80c3a3b9a226f53"}', '\xefa89bdf967fdb944ad890c62b37086f51689301920bec0468818966667d0c8c');
INSERT INTO public.audit_entries VALUES (43, '2026-12-25 10:46:49.670479+00', 'ada', 'job.submitted', 'c371b2cb6a454e7abdd19e3e2d21eb29', '{"action":"job.submitted","actor":"ada","at":"2026-12-25T10:46:49.670479Z","authenticated":false,"details":{"approvals_required":1,"catalogue":"products@2","catalogue_digest":"6146651889fe3cf9bea3bc19e32dca509be370e9e1187ed75c016d7d5109ecec","input_digest":"a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942","key":null,"reading":{"code_columns":[1,2],"columns":["old","new"],"counts":{"invalid_rows":1},"delimiter":null,"encoding":null,"format":"pairs","header_row":null,"name":"pairs","notes":["Invalid rows: 1 (row 5: the old code is empty)."],"sha256":"cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971","sheet":null},"replaces":null,"rules_digest":"acd4e7c952a9de33a4bd08101d315c598c09182ac0b078b26bb33bf0b80218e4","submitted_at":"2026-12-25T10:46:49.649290Z","submitted_by":"ada","total":6},"format":1,"index":43,"job":"c371b2cb6a454e7abdd19e3e2d21eb29"}', '\x6cb17efb88ae140c13ec30cc71d3b6e63720314c9ca9964579d27dbf39494271cfdf12b4144477b832924dd968ce476c990026fb9ccea075f9079a9ad10dd90c439a4a7a320fc040843a1a1bccf18b2687b2cf61f9b1d009bb0d03e25e4a6af4');
INSERT INTO public.audit_entries VALUES (44, '2026-12-25 10:46:49.695713+00', 'worker:example:9801', 'job.started', 'c371b2cb6a454e7abdd19e3e2d21eb29', '{"action":"job.started","actor":"worker:example:9801","at":"2026-12-25T10:46:49.695713Z","authenticated":false,"details":{"started_at":"2026-12-25T10:46:49.690886Z"},"format":1,"index":44,"job":"c371b2cb6a454e7abdd19e3e2d21eb29"}', '\x8bc2ee8b77090b5827be28a4628b64e3427f151fbd1b971d43f32ac9d07a4d5d');
INSERT INTO public.audit_entries VALUES (45, '2026-12-25 10:46:49.734+00', 'worker:example:9801', 'chunk.solved', 'c371b2cb6a454e7abdd19e3e2d21eb29', '{"action":"chunk.solved","actor":"worker:example:9801","at":"2026-12-25T10:46:49.734000Z","authenticated":false,"details":{"attempt":1,"chunk":1,"counts":{"found":2},"first_row":1,"last_row":2,"results_digest":"7bdf805788cd654209828ac94286c470005dee497d3e253fde8fab4a266e08b5","solver":1},"format":1,"index":45,"job":"c371b2cb6a454e7abdd19e3e2d21eb29"}', '\xc22af399f965e4b43ad56e78d5da92fc6b356eb89c2b079c4645f1e59476a7576eb5c6418ca63e1b4cd45bbe9b4bf010dbe52986b97e2bbb42696bf673690cf6');


--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit_head VALUES (1, 'ladder/3ca0d26f8141468f', 48);


--
-- Data for Name: bridges; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.bridges VALUES (1, '{"bridges":[{"register":["BRD"],"unblocks":[7]}],"minimal":true,"register":["BRD"],"unblocks":[7],"unbridged":[]}');
INSERT INTO public.bridges VALUES (3, '{"bridges":[],"minimal":false,"register":[],"unblocks":[],"unbridged":[]}');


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

INSERT INTO public.catalogue_versions VALUES (1, 'products', 1, '61e9b33190a3cd70c06c86cb2867cfa87c9be18bcaa2d9e27b033d41d5a2e563', 18, 'upper', '[3]', 'ada', '2026-12-25 10:46:48.439727+00');
INSERT INTO public.catalogue_versions VALUES (2, 'products', 2, '6146651889fe3cf9bea3bc19e32dca509be370e9e1187ed75c016d7d5109ecec', 19, 'upper', '[3]', 'ada', '2026-12-25 10:46:48.877512+00');


--
-- Data for Name: chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chunks VALUES (1, 1, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 10:46:48.527625+00', NULL, '2026-12-25 10:46:48.560205+00', '2026-12-25 10:46:48.595494+00');
INSERT INTO public.chunks VALUES (2, 1, 2, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 10:46:48.527788+00', NULL, '2026-12-25 10:46:48.615014+00', '2026-12-25 10:46:48.625114+00');
INSERT INTO public.chunks VALUES (3, 1, 3, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 10:46:48.606129+00', NULL, '2026-12-25 10:46:48.645209+00', '2026-12-25 10:46:48.656267+00');
INSERT INTO public.chunks VALUES (4, 1, 4, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 10:46:48.632588+00', NULL, '2026-12-25 10:46:48.676027+00', '2026-12-25 10:46:48.68729+00');
INSERT INTO public.chunks VALUES (5, 1, 5, 'last', 1, 6, 'done', 1, 0, NULL, '2026-12-25 10:46:48.692093+00', NULL, '2026-12-25 10:46:48.704578+00', '2026-12-25 10:46:48.723896+00');
INSERT INTO public.chunks VALUES (6, 1, 0, 'bridge', 0, 0, 'done', 1, 0, NULL, '2026-12-25 10:46:48.801125+00', NULL, '2026-12-25 10:46:48.821116+00', '2026-12-25 10:46:48.840737+00');
INSERT INTO public.chunks VALUES (7, 2, 1, 'last', 2, 0, 'done', 1, 0, NULL, '2026-12-25 10:46:48.940561+00', NULL, '2026-12-25 10:46:48.960164+00', '2026-12-25 10:46:49.013064+00');
INSERT INTO public.chunks VALUES (8, 3, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2026-12-25 10:46:49.107024+00', NULL, '2026-12-25 10:46:49.128086+00', '2026-12-25 10:46:49.141906+00');
INSERT INTO public.chunks VALUES (9, 3, 0, 'bridge', 0, 0, 'done', 1, 0, NULL, '2026-12-25 10:46:49.176523+00', NULL, '2026-12-25 10:46:49.197552+00', '2026-12-25 10:46:49.216788+00');
INSERT INTO public.chunks VALUES (10, 4, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2026-12-25 10:46:49.240359+00', NULL, '2026-12-25 10:46:49.256216+00', '2026-12-25 10:46:49.267822+00');
INSERT INTO public.chunks VALUES (11, 5, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2026-12-25 10:46:49.296483+00', NULL, '2026-12-25 10:46:49.308014+00', '2026-12-25 10:46:49.316912+00');
INSERT INTO public.chunks VALUES (12, 6, 1, 'last', 1, 0, 'done', 1, 0, NULL, '2026-12-25 10:46:49.348164+00', NULL, '2026-12-25 10:46:49.362827+00', '2026-12-25 10:46:49.375883+00');
INSERT INTO public.chunks VALUES (15, 7, 3, 'last', 2, 6, 'waiting', 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.chunks VALUES (14, 7, 2, 'rows', 2, 6, 'queued', 0, 0, NULL, '2026-12-25 10:46:49.578524+00', '2026-12-25 10:47:19.578524+00', NULL, NULL);
INSERT INTO public.chunks VALUES (13, 7, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 10:46:49.578303+00', NULL, '2026-12-25 10:46:49.592237+00', '2026-12-25 10:46:49.604052+00');
INSERT INTO public.chunks VALUES (18, 8, 3, 'last', 2, 6, 'waiting', 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.chunks VALUES (16, 8, 1, 'rows', 2, 6, 'done', 1, 0, NULL, '2026-12-25 10:46:49.667851+00', NULL, '2026-12-25 10:46:49.688533+00', '2026-12-25 10:46:49.707797+00');
INSERT INTO public.chunks VALUES (17, 8, 2, 'rows', 2, 6, 'running', 1, 0, NULL, '2026-12-25 10:46:49.668516+00', '2026-12-25 10:46:49.790973+00', '2026-12-25 10:46:49.789973+00', NULL);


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
INSERT INTO public.inputs VALUES (7, 1, '{"cells":null,"new":"LON","old":"SAV","problem":null,"row":1}
{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":2}
');
INSERT INTO public.inputs VALUES (7, 2, '{"cells":null,"new":"CRD","old":"BND","problem":null,"row":3}
{"cells":null,"new":"LOM","old":"SAV","problem":null,"row":4}
');
INSERT INTO public.inputs VALUES (7, 3, '{"cells":null,"new":"LON","old":"","problem":"the old code is empty","row":5}
{"cells":null,"new":"SOL","old":"SAX","problem":null,"row":6}
');
INSERT INTO public.inputs VALUES (8, 1, '{"cells":null,"new":"LON","old":"SAV","problem":null,"row":1}
{"cells":null,"new":"PEN","old":"SAL","problem":null,"row":2}
');
INSERT INTO public.inputs VALUES (8, 2, '{"cells":null,"new":"CRD","old":"BND","problem":null,"row":3}
{"cells":null,"new":"LOM","old":"SAV","problem":null,"row":4}
');
INSERT INTO public.inputs VALUES (8, 3, '{"cells":null,"new":"LON","old":"","problem":"the old code is empty","row":5}
{"cells":null,"new":"SOL","old":"SAX","problem":null,"row":6}
');


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs VALUES (2, '6d459e3b388748bc953d8bbdd84d63fb', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "d1656db0ebd06bc40af2345e50ff9c1a8a4241024f10cdb26578933636ac4e0f", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '1152cd35af7b8a969a5ab528aa8170f6d4721a9ae749d144dd46359d57102017', NULL, NULL, 2, 0, 0, 0, 0, 0, 0, 2, NULL, '{"steps": {"1": 2}, "collisions": 0, "top_collisions": []}', '21eb2ccd9036d581a20651b85d5ac487aee60938e4bd996f87c9cfc0b6e2a69c', 'rejected', 1, 'ada', '2026-12-25 10:46:48.932195+00', '2026-12-25 10:46:48.961786+00', '2026-12-25 10:46:49.02531+00');
INSERT INTO public.jobs VALUES (1, 'e66eeec886184e08b1430814a8ae8b83', 'succeeded', 1, '{"avoid": ["CUR"], "lock": [], "max_steps": null, "require_old": false}', '{"name": "mapping.csv", "sha256": "28da7bccdb304e262a0fff2b0c0d97b14002357fae6034c8543d983e3c6d84bd", "format": "csv", "encoding": "utf-8", "delimiter": ",", "sheet": null, "header_row": 1, "columns": ["old", "new", "product"], "code_columns": [1, 2], "counts": {"invalid_rows": 1}, "notes": ["Row 1 (''old'', ''new'', ''product'') was read as the header.", "Invalid rows: 1 (row 10: the old code is empty)."]}', '9bdd6ff6d1825d04cb57d341b69da79a2ed6d13f8b57a94f8dc79fc7ef78dfd7', 'first', NULL, 9, 1, 1, 1, 0, 1, 1, 4, NULL, '{"steps": {"3": 3, "2": 1}, "collisions": 4, "top_collisions": [{"code": "SAN", "chains": 2, "rows": [2, 3], "shared": true, "end_of_row": 4}, {"code": "SON", "chains": 2, "rows": [2, 4], "shared": true, "end_of_row": null}, {"code": "LON", "chains": 1, "rows": [4], "shared": false, "end_of_row": 2}, {"code": "SAL", "chains": 1, "rows": [5], "shared": false, "end_of_row": 3}]}', '09dedf1c29dde3ebaae30a18960e008b10a84725d09a69975bdfa3681fa6c450', 'approved', 1, 'ada', '2026-12-25 10:46:48.497952+00', '2026-12-25 10:46:48.565458+00', '2026-12-25 10:46:48.742526+00');
INSERT INTO public.jobs VALUES (3, '6db3d85f5d39446c9beb1c5ca107aca5', 'succeeded', 2, '{"avoid": ["SAL", "SAN"], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "b7b1e4a9fc12ef36c81ca83d8d2fb7680cd12f4c8f05c1ef715f3dd846e01db6", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', 'cad5a5a354e492fde9b138c1ac8b3535b339d0af08bbb85086a47e82349d43a1', NULL, NULL, 1, 0, 0, 0, 0, 0, 1, 0, NULL, '{"steps": {}, "collisions": 0, "top_collisions": []}', '56b3c43e861b9f8a41f9820221e2d7dd78f318ef234d15416f4c7889b1157799', 'pending', 1, 'ada', '2026-12-25 10:46:49.100137+00', '2026-12-25 10:46:49.129869+00', '2026-12-25 10:46:49.14848+00');
INSERT INTO public.jobs VALUES (6, '228df5bb540f453f9c97d9762f2615c6', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319', NULL, '1ea34c04038a42509d475f164c78e84c', 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"3": 1}, "collisions": 0, "top_collisions": []}', '97077f71fbc36d2cd1f62d29ada27599cda48885a5801aef527b3b7001150f88', 'approved', 1, 'ada', '2026-12-25 10:46:49.344025+00', '2026-12-25 10:46:49.364357+00', '2026-12-25 10:46:49.383661+00');
INSERT INTO public.jobs VALUES (5, '48bb6af79ba44911baf087d0159b446a', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319', NULL, '1ea34c04038a42509d475f164c78e84c', 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"3": 1}, "collisions": 0, "top_collisions": []}', '97077f71fbc36d2cd1f62d29ada27599cda48885a5801aef527b3b7001150f88', 'approved', 1, 'ada', '2026-12-25 10:46:49.292889+00', '2026-12-25 10:46:49.309197+00', '2026-12-25 10:46:49.320775+00');
INSERT INTO public.jobs VALUES (4, '1ea34c04038a42509d475f164c78e84c', 'succeeded', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "d9b8522531bb13f4e9d97d0efdbfffe53c1ef09b146a185f83fc520af86296df", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {}, "notes": []}', '7f74bf5997229c4b077651301809f4a8f094b57a755c360d41a75bed24626319', NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 1, NULL, '{"steps": {"3": 1}, "collisions": 0, "top_collisions": []}', '97077f71fbc36d2cd1f62d29ada27599cda48885a5801aef527b3b7001150f88', 'superseded', 1, 'ada', '2026-12-25 10:46:49.236254+00', '2026-12-25 10:46:49.257673+00', '2026-12-25 10:46:49.272271+00');
INSERT INTO public.jobs VALUES (8, 'c371b2cb6a454e7abdd19e3e2d21eb29', 'running', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {"invalid_rows": 1}, "notes": ["Invalid rows: 1 (row 5: the old code is empty)."]}', 'a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942', NULL, NULL, 6, 0, 0, 0, 0, 0, 0, 2, NULL, NULL, NULL, 'pending', 1, 'ada', '2026-12-25 10:46:49.64929+00', '2026-12-25 10:46:49.690886+00', NULL);
INSERT INTO public.jobs VALUES (7, 'fa414dd6578a4f14a80c3a3b9a226f53', 'cancelled', 2, '{"avoid": [], "lock": [], "max_steps": null, "require_old": false}', '{"name": "pairs", "sha256": "cf952fccae5b0ca2b4e7e9c30df3a66c68555e73df7437b390cefb89c64ab971", "format": "pairs", "encoding": null, "delimiter": null, "sheet": null, "header_row": null, "columns": ["old", "new"], "code_columns": [1, 2], "counts": {"invalid_rows": 1}, "notes": ["Invalid rows: 1 (row 5: the old code is empty)."]}', 'a00de1baac9330826abcecd1f69bd43639a0daea2552629a2cae8d95d06e8942', NULL, NULL, 6, 0, 0, 0, 0, 0, 0, 2, NULL, NULL, NULL, 'pending', 1, 'ada', '2026-12-25 10:46:49.52173+00', '2026-12-25 10:46:49.5936+00', '2026-12-25 10:46:49.628111+00');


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
INSERT INTO public.results VALUES (7, 1, 1, 'SAV', 'LON', 'found', 'The shortest chain has 3 steps.', 'SAV	SAN	SON	LON', true);
INSERT INTO public.results VALUES (7, 2, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true);
INSERT INTO public.results VALUES (8, 1, 1, 'SAV', 'LON', 'found', 'The shortest chain has 3 steps.', 'SAV	SAN	SON	LON', true);
INSERT INTO public.results VALUES (8, 2, 1, 'SAL', 'PEN', 'found', 'The shortest chain has 3 steps.', 'SAL	SAN	PAN	PEN', true);


--
-- Data for Name: reviews; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reviews VALUES (1, 1, 'Bob', false, 'approve', 'Read every row', 'CHG-1', '09dedf1c29dde3ebaae30a18960e008b10a84725d09a69975bdfa3681fa6c450', '2026-12-25 10:46:48.906271+00');
INSERT INTO public.reviews VALUES (2, 2, 'Bob', false, 'reject', 'It splits SAV', NULL, '21eb2ccd9036d581a20651b85d5ac487aee60938e4bd996f87c9cfc0b6e2a69c', '2026-12-25 10:46:49.072725+00');
INSERT INTO public.reviews VALUES (3, 5, 'Bob', false, 'approve', 'Replanned', NULL, '97077f71fbc36d2cd1f62d29ada27599cda48885a5801aef527b3b7001150f88', '2026-12-25 10:46:49.421236+00');
INSERT INTO public.reviews VALUES (4, 6, 'Bob', false, 'approve', 'Replanned', NULL, '97077f71fbc36d2cd1f62d29ada27599cda48885a5801aef527b3b7001150f88', '2026-12-25 10:46:49.472335+00');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES (1, 'cy', 'auditor', '26f0181cea0bff76f9f31edb10dbff7a8e2252bbda4f5fcdba3d40d2e717582f', '2026-12-25 10:46:49.821283+00', NULL, NULL);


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

SELECT pg_catalog.setval('public.chunks_id_seq', 18, true);


--
-- Name: jobs_pk_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.jobs_pk_seq', 8, true);


--
-- Name: reviews_pk_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reviews_pk_seq', 4, true);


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
-- PostgreSQL database dump complete
--

\unrestrict Qtuwx7xd5jsFPc0LvQU3pigFvcHiWds04hNQkydWbcuaqzTK3r7ZyM1jI6dXnUR

