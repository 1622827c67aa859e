// Prices an offer's bet on so many shoes that the answer is over 4 MiB. Usage: main ADDRESS
package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"os"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	oddswright "example.com/mine/oddswright/v1"
	"example.com/mine/offers"
)

func main() {
	anySize := grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(math.MaxInt32))
	connection, err := grpc.Dial(os.Args[1], grpc.WithInsecure(), grpc.WithNoProxy(), anySize)
	if err != nil {
		log.Fatal(err)
	}
	offer := &offers.Offer{Bet: &oddswright.BaccaratBet{Name: "banker"}}
	request := &oddswright.CalculateBaccaratOddsRequest{
		Bets:          []*oddswright.BaccaratBet{offer.Bet},
		IncludeTotals: true,
	}
	for len(request.Shoes) < 1000 {
		request.Shoes = append(request.Shoes, &oddswright.BaccaratShoe{Decks: proto.Int32(8)})
	}
	client := oddswright.NewProbabilityServiceClient(connection)
	odds, err := client.CalculateBaccaratOdds(context.Background(), request)
	if err != nil {
		log.Fatal(err)
	}
	edge := odds.Shoes[0].Bets[0].HouseEdge
	fmt.Println(edge.Numerator+"/"+edge.Denominator, proto.Size(odds) > 4<<20)
}
