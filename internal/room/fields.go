package room

import (
	"math"

	"pocketarcade/internal/run"
)

// This file lists the fields of each message, in the order in which they are sent.

const maxOptions = 16

func (m *Hello) code(c *coder) {
	c.texts(&m.Token, &m.Name)
	c.counts(&m.Icon)
	c.flags(&m.Plays, &m.Scripted)
}

func (m *Moves) code(c *coder) {
	c.counts(&m.Round, &m.From)
	list(c, &m.Moves, MaxMovesAtOnce)
	for i := range m.Moves {
		move := &m.Moves[i]
		number(c, &move.Tick, 0, run.MaxTicks)
		number(c, &move.Input.Op, 0, math.MaxUint8)
		number(c, &move.Input.A, math.MinInt32, math.MaxInt32)
		number(c, &move.Input.B, math.MinInt32, math.MaxInt32)
	}
	number(c, &m.Ticks, 0, run.MaxTicks)
	c.moment(&m.At)
}

func (m *Command) code(c *coder) {
	number(c, &m.Verb, 0, int64(verbCount-1))
	c.counts(&m.Round, &m.Seat)
	c.texts(&m.Name)
	m.Settings.code(c)
}

func (m *Snapshot) code(c *coder) {
	c.moment(&m.Now)
	number(c, &m.Phase, 0, int64(Ended))
	m.Settings.code(c)
	m.Round.code(c)
	c.flags(&m.IsHost)
	m.You.code(c)
	list(c, &m.Members, MaxPlayers)
	for i := range m.Members {
		m.Members[i].code(c)
	}
	c.counts(&m.Present, &m.Finished, &m.Stored)
	list(c, &m.TeamTotals, MaxTeams)
	for i := range m.TeamTotals {
		c.counts(&m.TeamTotals[i])
	}
	list(c, &m.Claimable, MaxPlayers)
	for i := range m.Claimable {
		m.Claimable[i].code(c)
	}
}

func (m *Watched) code(c *coder) {
	c.counts(&m.Seat)
	m.Moves.code(c)
}

func (m *Refusal) code(c *coder) {
	number(c, &m.Reason, 0, int64(reasonCount-1))
	c.texts(&m.Detail)
}

func (p *Plan) code(c *coder) {
	c.texts(&p.Game, &p.Content, &p.ListName)
	list(c, &p.Options, maxOptions)
	for i := range p.Options {
		c.texts(&p.Options[i].Key, &p.Options[i].Value)
	}
	c.counts(&p.Seconds)
	c.flags(&p.ForFun)
}

func (s *Settings) code(c *coder) {
	s.Next.code(c)
	number(c, &s.Rounds, 0, MaxRounds)
	number(c, &s.Teams, 0, MaxTeams)
	c.flags(&s.Locked, &s.HideNames)
	c.moment(&s.Due)
}

func (r *Round) code(c *coder) {
	c.counts(&r.Number, &r.Rules)
	r.Plan.code(c)
	number(c, &r.Seed, math.MinInt64, math.MaxInt64)
	c.moment(&r.StartsAt)
	c.moment(&r.EndsAt)
	c.texts(&r.Shown)
}

func (m *Member) code(c *coder) {
	c.texts(&m.Name)
	c.counts(&m.Seat, &m.Icon, &m.Total, &m.Rank, &m.Points, &m.RoundRank, &m.Done, &m.Of, &m.Claims)
	number(c, &m.Team, 0, MaxTeams)
	c.flags(&m.IsFinished, &m.IsAway)
}
