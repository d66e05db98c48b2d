"""The Room class, a building made of Rooms, and the MinerQuest game played in it."""
