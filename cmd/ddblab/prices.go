package main

import (
	"fmt"
	"os"

	"ddblab/internal/dynamo/prices"
)

// priceList is the list that bills are shown at: the built-in one, with the user's overrides.
func (a *app) priceList() (prices.List, error) {
	if a.prices == "" {
		return prices.Builtin(), nil
	}
	path, err := absolute(a.prices)
	if err != nil {
		return prices.List{}, err
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return prices.List{}, fmt.Errorf("cannot read the price list: %w", err)
	}
	list, err := prices.Override(file)
	if err != nil {
		return list, fmt.Errorf("%s: %w", a.prices, err)
	}
	return list, nil
}
