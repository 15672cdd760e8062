"""All that the Collector says. `remarks` chooses among these."""

from cloverpit.core.messages import msg

FIRST_GREETING = msg("Good evening. You owe me a little money, and there is the lever.")

# Indexed by the number of earlier runs, which is {runs}.
GREETINGS = (
    msg("Back so soon? I had not finished the paperwork."),
    msg("I kept your stool warm. It is no trouble. It is on the bill."),
    msg("Nights that you have lost to me: {runs}. I do not round down."),
    msg("Most stop after the second time. I do admire a regular."),
    msg("The debt is the same as before. It is the only thing here that is."),
    msg("You have a look about you tonight. They often do."),
    msg("Shall we say that the other times were practice?"),
    msg("I have oiled the lift. It goes down beautifully."),
)

GREETINGS_AFTER_A_WIN = (
    msg("You got out. And then you came back in. I shall never understand it."),
    msg("I have been over the figures from the night that you won. Twice."),
    msg("Visits in my book: {runs}. One page I have had to tear out."),
    msg("Do not expect me to be careless again."),
    msg("How was the daylight? No. Do not tell me."),
    msg("The winner returns. The staff are under orders not to clap."),
)

# One for each run, in this order, on its first landing.
STORY = (
    msg("You never asked what the debt was for. Nobody does, the first night."),
    msg("It is not your debt, strictly. It came with the stool."),
    msg("The one before you left it half paid. She is on a landing somewhere."),
    msg("Every debt here is the interest on an older one."),
    msg("I once followed the ledgers back. It took eleven years."),
    msg("The oldest ledger has one page, and the page has one line."),
    msg("One coin. That is all the line says. Lent, one coin."),
    msg("There was only one floor then. We dug the rest to keep the ledgers in."),
    msg("The bosses were all clients. I find work for those who cannot pay."),
    msg("The Welder came within a cherry of it. He does not like it mentioned."),
    msg("Who lent the coin? The machine did. It was lying in the tray."),
    msg("A coin in the tray is a loan. People will think that it is a gift."),
    msg("The borrower meant to put it back. After one pull."),
    msg("Two clovers came up, and the third stopped one step short."),
    msg("There were no nudge keys then. I had them fitted. I had my reasons."),
    msg("He pulled again, naturally. On credit."),
    msg("When he had nothing left, he was offered a position."),
    msg("The hat came with it. The face came later."),
    msg("You are looking at me oddly. Attend to your doors."),
    msg("I do not keep the money, you know. It goes further down."),
    msg("It has never been enough. The interest has had a long start."),
    msg("It would take just the one coin, if it were won fairly and given freely."),
    msg("Nobody who gets to the bottom has ever been in a giving mood."),
    msg("I have said too much. It will be added to your account."),
)

# One for each earlier win, in this order.
DEEP_STORY = (
    msg("From here you can hear it, if the lift is still. A reel, ticking."),
    msg("There are eight floors on the plan. The cable is long enough for nine."),
    msg("At a low stake the lift goes up when you win. I arranged that."),
    msg("Clover grows under the Counting House, with no sun at all."),
    msg("It is still lit, down there. Still showing two and a bit."),
    msg("Raise the stakes far enough, and I cannot hold the brake."),
    msg("If you do go under the eighth floor, bring a coin."),
)

# The true ending, in this order.
CONFESSION = (
    msg("There. Two clovers, and the third one step short."),
    msg("I found a coin in its tray. I meant to put it back."),
    msg("All of this is the interest. I only ever owed the one."),
    msg("You would give me that? Then... nudge it for me."),
)

RECORD = (
    msg("That was not in the forecast."),
    msg("I shall have that reel looked at."),
    msg("Do stop. The tray is an antique."),
    msg("I felt that in my springs."),
    msg("A clerical error, surely."),
    msg("Enjoy it. The next debt has been told."),
    msg("I need a wider column for that."),
    msg("Who has been letting you near the reels?"),
)

DRY = (
    msg("Three in a row, at last. Three nothings."),
    msg("Shall I have someone check that it is plugged in?"),
    msg("Such a restful sound, an empty tray."),
    msg("It is not due, you know. It is never due."),
    msg("I could watch this all night. I intend to."),
    msg("The reels have no memory. I have."),
)

BITTEN = (
    msg("They do bite. There is a notice somewhere."),
    msg("Three skulls. I shall add them to the bill."),
    msg("Former clients. They still like to contribute."),
    msg("A nudge might have moved one. I only mention it."),
    msg("Snap. And up it goes."),
    msg("They can be cut out, with the right tool. Pray do not."),
    msg("Good boys."),
    msg("That one has your jaw."),
)

CLOSE = (
    msg("Not many spins left. I shall get my coat."),
    msg("I am blotting the page in readiness."),
    msg("Unspent charges are no use on the next floor. Nor will you be."),
    msg("You could always sell something that you love."),
    msg("No hurry. Well. Some hurry."),
    msg("Is it warm in here, or is it the arithmetic?"),
    msg("I have picked out a shelf for you."),
    msg("Tick, tick. That is not the machine. That is me."),
)

# His advice is true: an unused spin earns a reward, which a strong build outearns.
COVERED = (
    msg("You have enough. Pay early only if your spins earn less than my reward."),
    msg("Covered. What you win from here, you can spend on the landing."),
    msg("Enough already? The store is open, if it is weighing on you."),
    msg("You could pay now. The sheet shows what a spin is worth against it."),
    msg("That is the debt in hand. Mind that you do not spend it."),
    msg("Covered, and spins to spare. How vulgar."),
    msg("I see that I set this one too low."),
    msg("Yes, yes. I can count."),
)

SAVED = (
    msg("On the last spin. You do it to hurt me."),
    msg("I had the pen in my hand."),
    msg("I had already told the others."),
    msg("By a whisker. I collect those too."),
    msg("That is bad for my mainspring."),
    msg("I shall have to rub out the ink."),
    msg("Once more like that, and I shall need winding."),
    msg("So near. For me, I mean."),
)

# {name} is a charm.
BOUGHT = (
    msg("{name}. The last owner has no further use for it."),
    msg("{name}? A bold choice. I do like a bold choice."),
    msg("No refunds on {name}. Well, a small one."),
    msg("{name}. It comes back to me in the end. They all do."),
    msg("Every coin that you spend on {name} is one that you still owe."),
    msg("{name}. Do wipe it first."),
    msg("I wondered who would fall for {name}."),
    msg("Ah, {name}. I was hoping that you would miss it."),
    msg("{name} looks well in the case. So will you."),
    msg("Sold: {name}, to the debtor at the front."),
    msg("Mind where you stand {name}. Some of them are particular."),
    msg("{name}. Shall I wrap it, or will you lose it here?"),
)

FAVOURITE = (
    msg("{name} again. You are a creature of habit."),
    msg("I put {name} by for you specially."),
    msg("You and {name}. People are talking."),
    msg("{name}, as usual. And how has that gone so far?"),
    msg("I could write your order myself: {name}."),
)

SOLD = (
    msg("{name} was fond of you."),
    msg("I shall put {name} back in the window at full price."),
    msg("So much for {name}. Loyalty is so rare."),
    msg("{name}, one careless owner."),
    msg("You will want {name} back in a floor or two."),
    msg("A pleasure to rob you of {name}."),
)

EDITED = (
    msg("That is a precision instrument!"),
    msg("You have voided the warranty."),
    msg("I saw that."),
    msg("Three alike, one above another, make a column. I wish that I had not said so."),
    msg("Is that glue?"),
    msg("The maker would weep. He does, most nights."),
    msg("It was perfectly fair before you touched it. Fair to me."),
    msg("Put the screws back, at least."),
    msg("I hardly know the old thing now."),
    msg("Must you whistle while you do it?"),
    msg("A shorter strip comes round sooner. Forget I spoke."),
    msg("At this rate it will be your machine, and I shall owe you."),
)

ANSWERED = (
    msg("One cannot get the staff."),
    msg("It was rude to read the card."),
    msg("That will come out of their wages."),
    msg("I told them not to announce it. They have a union."),
    msg("Hm. There will be another."),
    msg("You might let one through, for morale."),
    msg("Foiled. What an ugly word."),
    msg("I am making a note of that."),
)

BRIBED = (
    msg("I saw nothing. I shall take a tenth of it."),
    msg("Corruption, in my establishment. How it takes me back."),
    msg("It does not come off the debt, you understand."),
    msg("They will only ask again."),
    msg("Money well spent. On us."),
)

# Indexed by the floor.
MOVE_MADE = (
    msg("You were told."),
    msg("It was on the card, in quite large letters."),
    msg("I trained that one myself."),
    msg("Lovely work. So tidy."),
    msg("Did that hurt? It is meant to."),
    msg("There was a way to stop that. There always is."),
    msg("And that is only the first."),
    msg("One does enjoy watching a professional."),
)

# In this order.
PHASES = (
    msg("Very well. I shall put down the pen."),
    msg("You have not seen my face. Nobody has, since."),
)

# A boss that has ended an earlier run.
OLD_ENEMY = (
    msg("I believe that you two have met."),
    msg("This one asked for you by name."),
    msg("You will remember how it went last time."),
    msg("An old friend. There is a picture of you in the locket."),
)

LEFT_BEHIND = (
    msg("The lift has a weight limit. I shall look after the rest."),
    msg("You might have spent that."),
    msg("Thank you for the tip."),
    msg("It counts as score, if that is any comfort."),
    msg("Left on the landing. Finders keepers."),
    msg("You cannot take it with you. I put that on a sampler once."),
    msg("Such generosity, from one in your position."),
)

LANDING = (
    msg("Paid. Do have a look round. The first door is on the house."),
    msg("Stretch your legs. Spend something."),
    msg("The lift takes only so much. The rest is no good to you below."),
    msg("All these doors, and I own what is behind each."),
    msg("Receipt? No. I thought not."),
    msg("One more floor behind you. I prefer to think of it as above."),
    msg("Take your time. It is the one thing that I do not charge for."),
)

DEAL = (
    msg("Read it all. The terms are honest, which is what makes them cruel."),
    msg("You may always walk away. So few do."),
    msg("An associate of mine. Everyone is."),
    msg("The odds are as stated. I have never needed to lie."),
    msg("I only take a small commission."),
    msg("Go on. What is the worst that could happen? It is written there."),
)

GAMBLE_WON = (
    msg("Beginner's luck. You have been a beginner for some time."),
    msg("That was meant to go the other way."),
    msg("I shall have the wheel seen to."),
    msg("Somebody has to win. I had hoped for somebody else."),
    msg("Do not let it give you ideas."),
)

GAMBLE_LOST = (
    msg("The odds were on the door."),
    msg("Oh, bad luck. Oh, dear. Oh, ha."),
    msg("And you seemed so sure."),
    msg("It was a fair wheel. That is the beauty of it."),
    msg("I never tire of that face."),
)

LOST = (
    msg("And that is that. Leave the charms on the counter."),
    msg("Do not feel bad. Feel indebted."),
    msg("So close. I say that to everyone."),
    msg("Your account is closed. It opens again whenever you like."),
    msg("I shall keep the reels as you left them. For about a minute."),
    msg("Mind the step on your way nowhere."),
)
