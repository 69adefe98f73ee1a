package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/server/servertest"
)

func TestTheFirstOfTwoEquallyWantedTypesIsSent(t *testing.T) {
	c := start(t, servertest.NewSQLite(t))
	for accept, want := range map[string]string{
		"application/json, text/html":       "application/json",
		"text/html, application/json":       "text/html",
		"application/json;q=0.5, text/html": "text/html",
		"text/html;q=0.5, application/json": "application/json",
		"application/json;q=0":              "text/html",
		"*/*":                               "text/html",
	} {
		got := c.ask("GET /high_scores", "", "Accept", accept).header.Get("Content-Type")
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s gets %s", accept, got)
		}
	}
}

func TestRefusalsThatADeviceMeetsSayWhy(t *testing.T) {
	ann := start(t, servertest.NewSQLite(t)).join("Ann")
	for line, why := range map[string]string{
		"GET /high_scores/9/run":                  "no longer on the boards",
		"DELETE /high_scores/9":                   "no longer on the boards",
		"GET /players/" + strings.Repeat("0", 32): "no such player",
		"GET /players/nobody":                     "no such player",
		"PATCH /server":                           "cannot do that",
	} {
		got := decode[struct{ Message string }](ann.do(line, "")).Message
		if !strings.Contains(got, why) {
			t.Errorf("%s says %q, want %q", line, got, why)
		}
	}
}

func TestTheDescriptionIsWhole(t *testing.T) {
	c := start(t, servertest.NewSQLite(t))
	text := c.ask("GET /openapi.json", "").body
	document := must.Get(openapi3.NewLoader().LoadFromData([]byte(text)))(t)
	must.Do(t, document.Validate(t.Context()))
	if len(document.Servers) != 1 || document.Servers[0].URL != c.URL {
		t.Errorf("the servers are %v", document.Servers)
	}
	if document.Paths.Value("/high_scores/{id}/run").Get.Security == nil {
		t.Error("a run's route takes no token")
	}
	if document.Paths.Value("/high_scores/{id}.json") == nil {
		t.Error("a score has no .json path")
	}
	for _, path := range []string{"/high_scores", "/high_scores.json"} {
		item := document.Paths.Value(path)
		if item == nil {
			t.Fatalf("%s is missing", path)
		}
		for _, g := range games.All {
			for _, option := range g.Rules.Current().Options {
				if item.Get.Parameters.GetByInAndName("query", option.Key) == nil {
					t.Errorf("%s lacks the option %s of %s", path, option.Key, g.ID())
				}
			}
		}
		c.ask("GET "+path, "").is(http.StatusOK)
	}
}
