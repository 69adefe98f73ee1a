package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/servertest"
)

func (c client) enrolment(secret identity.Secret) identity.Enrolment {
	return secret.Enrol(identity.Server{ID: decode[struct{ ID string }](c.ask("GET /server", "")).ID, Address: c.URL})
}

func (c client) enrol(e identity.Enrolment, name string) reply {
	c.Helper()
	return c.ask("POST /players", string(must.Get(json.Marshal(map[string]string{
		"name":       name,
		"public_key": e.PublicKey,
		"address":    e.Server.Address,
		"token_hash": e.TokenHash,
		"signature":  e.Signature,
	}))(c)))
}

func guardsTokens(c client) {
	ann, other := c.join("Ann"), start(c.T, servertest.NewSQLite(c))
	other.enrol(other.enrolment(ann.Secret), "Ann").is(http.StatusCreated)
	body := runBody(ann.snake(1).Encode())
	for _, header := range []string{"", "Bearer", "Basic " + ann.token, "Bearer " + ann.token[1:], "Bearer " + identity.HashToken(ann.token), "Bearer ' OR 1=1 --"} {
		r := c.ask("POST /high_scores", body, "Authorization", header).is(http.StatusUnauthorized)
		if r.header.Get("WWW-Authenticate") != "Bearer" {
			c.Errorf("%q gets %v", header, r.header)
		}
	}
	other.ask("POST /high_scores", body, "Authorization", "Bearer "+ann.token).is(http.StatusUnauthorized)
	c.enrol(other.enrolment(ann.Secret), "Ann").is(http.StatusUnprocessableEntity, `{"signature":`)

	forged := c.enrolment(ann.Secret)
	forged.TokenHash = identity.HashToken("mine")
	c.enrol(forged, "Ann").is(http.StatusUnprocessableEntity, `{"signature":`)
	c.enrol(c.enrolment(ann.Secret), "Turd").is(http.StatusOK, `"name":"Ann"`)

	// Another server, passing itself off as this one, cannot hand on what it is sent.
	named := start(c.T, c.source, func(config *server.Config) { config.PublicURL = "https://arcade.example" })
	named.enrol(c.enrolment(ann.Secret), "Ann").is(http.StatusUnprocessableEntity, "only at https://arcade.example")

	path := servertest.NewSQLite(c)
	backup := must.Get(boards.Open(c.Context(), path))(c)
	must.Do(c, c.Boards.CopyTo(c.Context(), backup))
	must.Do(c, backup.Close())
	stored := string(must.Get(os.ReadFile(path))(c))
	if strings.Contains(stored, ann.token) || !strings.Contains(stored, identity.HashToken(ann.token)) {
		c.Error("the token is not stored hashed")
	}
}

func renamesAndForgets(c client) {
	ann, bob := c.join("Ann"), c.join("Bob")
	kept, self := ann.scores(2), "/players/"+ann.ID.String()
	bob.scores(1)
	bob.do("PATCH "+self, `{"name":"Eve"}`).is(http.StatusForbidden)
	bob.do("DELETE "+self, "").is(http.StatusForbidden)
	c.ask("DELETE "+self, "").is(http.StatusUnauthorized)
	for name, reason := range map[string]string{
		"": "blank", "  ": "type a name", strings.Repeat("a", 17): "16 characters", "a\nb": "control", "a\x00": "control", "\u202eAnn": "control", "Sh1t": "not allowed",
		"a" + strings.Repeat("\u0344", 40): "16 characters",
	} {
		ann.do("PATCH "+self, fmt.Sprintf(`{"name":%s}`, must.Get(json.Marshal(name))(c))).
			is(http.StatusUnprocessableEntity, `{"name":["`, reason)
		c.enrol(c.enrolment(identity.Secret{9}), name).is(http.StatusUnprocessableEntity, reason)
	}
	ann.do("PUT "+self, `{"player":{"name":" Zoe\u0308  李 "}}`).is(http.StatusOK)
	c.ask("GET "+self, "").is(http.StatusOK, "Zoë 李")
	c.expectBoard("game=snake", "1 Zoë 李, 2 Bob")

	ann.do("DELETE "+self, "").is(http.StatusNoContent)
	c.expectBoard("", "1 Bob")
	c.ask("GET "+self, "").is(http.StatusNotFound)
	if _, err := c.Boards.File(c.Context(), int64(kept.ID)); err == nil {
		c.Error("the run is still stored")
	}
}

func keepsNamesAsText(c client) {
	for _, name := range []string{"<script>", `"'); DROP--\`, "Ann", "Аnn"} {
		c.join(name).scores(1)
	}
	c.expectBoard("game=snake", `1 <script>, 1 "'); DROP--\, 1 Ann, 1 Аnn`)
	for _, path := range []string{"/high_scores", "/high_scores?game=snake", "/high_scores/1"} {
		page := c.ask("GET "+path, "", "Accept", "text/html").is(http.StatusOK, "<bdi>&lt;script&gt;</bdi>")
		policy := page.header.Get("Content-Security-Policy")
		if strings.Contains(page.body, "<script>") || !strings.HasPrefix(policy, "default-src 'none'") ||
			strings.Contains(policy, "unsafe") {
			c.Errorf("%s has the policy %q and says %s", path, policy, page.body)
		}
	}
	c.ask("GET /high_scores?game=snake", "", "Accept", "text/html").
		is(http.StatusOK, "Ann</bdi> <small>Player 3 ", "Аnn</bdi> <small>Player 4 ")
	c.ask("GET /high_scores?game=%3Cb%3E", "", "Accept", "text/html").is(http.StatusBadRequest, "&lt;b&gt;")
}

func (p player) expectKnownRuns(runs ...run.Run) {
	p.Helper()
	var want []string
	for _, played := range runs {
		want = append(want, played.ID())
	}
	slices.Sort(want)
	got := decode[[]string](p.do("GET /players/"+p.ID.String()+"/runs", "").is(http.StatusOK, "["))
	if !slices.Equal(got, want) {
		p.Fatalf("the known runs are %v, want %v", got, want)
	}
}

func listsKnownRuns(c client) {
	ann, bob := c.join("Ann"), c.join("Bob")
	self := "/players/" + ann.ID.String()
	bob.scores(1)
	ann.expectKnownRuns()
	c.ask("GET "+self+"/runs", "", "Authorization", "Bearer unknown").is(http.StatusUnauthorized)
	bob.do("GET "+self+"/runs", "").is(http.StatusForbidden)

	archived, hidden, deleted := ann.snake(1), ann.snake(1), ann.snake(1)
	ann.post(archived).is(http.StatusCreated)
	must.Do(c, c.Boards.Archive(c.Context(), "autumn"))
	hiddenScore := decode[score](ann.post(hidden))
	must.Do(c, c.Boards.SetHidden(c.Context(), int64(hiddenScore.ID), true))
	for range 2 {
		posted := decode[score](ann.post(deleted).is(http.StatusCreated))
		ann.expectKnownRuns(archived, hidden, deleted)
		ann.do("DELETE "+posted.path(), "").is(http.StatusNoContent)
		ann.expectKnownRuns(archived, hidden, deleted)
	}

	restored := ann
	restored.client = start(c.T, servertest.NewSQLite(c))
	must.Do(c, c.Boards.CopyTo(c.Context(), restored.Boards))
	restored.expectKnownRuns(archived, hidden, deleted)

	must.Do(c, c.Boards.SetBanned(c.Context(), int64(hiddenScore.Number), true))
	ann.expectKnownRuns(archived, hidden, deleted)

	ann.do("DELETE "+self, "").is(http.StatusNoContent)
	left := must.Get(c.Boards.KnownRuns(c.Context(), int64(hiddenScore.Number)))(c)
	if len(left) > 0 {
		c.Errorf("a deleted player leaves %v behind", left)
	}
}
