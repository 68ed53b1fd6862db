"""The least that a discord.py bot can do: the floor for latency and memory."""

import os

import discord


class Echo(discord.Client):
    async def setup_hook(self) -> None:
        await tree.sync()


client = Echo(
    intents=discord.Intents(guilds=True),
    allowed_mentions=discord.AllowedMentions.none(),
)
tree = discord.app_commands.CommandTree(client)


@tree.command(description="Repeats its options")
async def nexpr(interaction: discord.Interaction, n: int, number: int) -> None:
    await interaction.response.send_message(f"{n} {number}")


client.run(os.environ["DISCORD_TOKEN"])
