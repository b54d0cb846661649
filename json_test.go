package sevenseas_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/sevenseas/sevenseas"
)

// keepsForm holds a value to the JSON that users have stored.
func keepsForm[T any](t *testing.T, value T, form string) {
	t.Helper()
	if text, err := json.Marshal(value); string(text) != form || err != nil {
		t.Errorf("%T is written %s, want %s: %v", value, text, form, err)
	}
	opens(t, form, value)
}

func opens[T any](t *testing.T, form string, want T) {
	t.Helper()
	var got T
	if err := json.Unmarshal([]byte(form), &got); !reflect.DeepEqual(got, want) || err != nil {
		t.Errorf("%s opens as %+v, want %+v: %v", form, got, want, err)
	}
}

func TestReleasedJSON(t *testing.T) {
	a, b := sevenseas.Cell{Row: 1, Col: 2}, sevenseas.Cell{Row: 2, Col: 3}
	pursuit := sevenseas.Pursuit{From: a, To: b, Fate: sevenseas.HitRock}
	const pursuitForm = `{"From":{"Row":1,"Col":2},"To":{"Row":2,"Col":3},"Fate":2}`

	keepsForm(t, pursuit, pursuitForm)
	pieces := [...]sevenseas.Piece{sevenseas.Sea, sevenseas.Ship, sevenseas.Enemy, sevenseas.Rock, sevenseas.Wreck}
	keepsForm(t, pieces, `[0,1,2,3,4]`)
	fates := [...]sevenseas.Fate{
		sevenseas.Afloat, sevenseas.CaughtShip, sevenseas.HitRock, sevenseas.HitWreck, sevenseas.Collided,
	}
	keepsForm(t, fates, `[0,1,2,3,4]`)
	keepsForm(t, sevenseas.Solution{}, `{"Win":false,"Plan":null}`)
	win := sevenseas.Solution{Win: true, Plan: sevenseas.Plan{0, 1, 2, 3, 4, 5, 6, 7}}
	keepsForm(t, win, `{"Win":true,"Plan":["N","NE","E","SE","S","SW","W","NW"]}`)
	mistake := sevenseas.ParseError{Line: 1, Column: 2, Board: 3, Cause: "why"}
	keepsForm(t, mistake, `{"Line":1,"Column":2,"Board":3,"Cause":"why"}`)
	keepsForm(t, sevenseas.BoardError{Cell: a, Cause: "why"}, `{"Cell":{"Row":1,"Col":2},"Cause":"why"}`)
	blocked := sevenseas.MoveError{Move: sevenseas.E, To: a, Blocker: sevenseas.Rock}
	keepsForm(t, blocked, `{"Move":"E","To":{"Row":1,"Col":2},"Blocker":3,"Err":null}`)
	const turnForm = `{"Move":"SE","From":{"Row":1,"Col":2},"To":{"Row":2,"Col":3},` +
		`"Enemies":[` + pursuitForm + `],"Caught":true,"After":{}}`
	turn := sevenseas.Turn{Move: sevenseas.SE, From: a, To: b, Enemies: []sevenseas.Pursuit{pursuit}, Caught: true}
	opens(t, turnForm, turn)
}

func TestABoardKeepsItsTextAndJSON(t *testing.T) {
	const rows = `S.......\n.E......\n..#.....\n...%....\n........\n........\n........\n........\n.......E\n`
	enemies := []sevenseas.Cell{{Row: 1, Col: 1}, {Row: 8, Col: 7}}
	b, _ := sevenseas.NewBoard(sevenseas.Cell{}, enemies, []sevenseas.Cell{{Row: 2, Col: 2}})
	b, _ = b.With(sevenseas.Cell{Row: 3, Col: 3}, sevenseas.Wreck)
	keepsForm(t, b, `"`+rows+`"`)
	keepsForm(t, map[sevenseas.Board]sevenseas.Status{b: sevenseas.InPlay}, `{"`+rows+`":0}`)
	statuses := [...]sevenseas.Status{sevenseas.InPlay, sevenseas.Won, sevenseas.Caught, sevenseas.Trapped}
	keepsForm(t, statuses, `[0,1,2,3]`)
	order := sevenseas.Order{Count: 1, Seed: 2, Want: sevenseas.WantWin, Par: 3, Rocks: between(4, 5)}
	keepsForm(t, order, `{"Count":1,"Seed":2,"Want":"win","Par":3,"Enemies":null,"Rocks":{"Min":4,"Max":5}}`)
}
