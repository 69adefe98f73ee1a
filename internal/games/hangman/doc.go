// Package hangman is Evil Hangman, whose opponent never settles on a word.
package hangman
