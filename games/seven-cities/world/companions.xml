<?xml version="1.0" encoding="UTF-8"?>
<!-- Mrs Odgers and Mr Crake turn up on the open road, each in a set order. Their later confidences wait for progress. -->
<game>
  <event id="odgers_1" chance="30%" if="$built lt 7" image="art/events/odgers.svg"
         at="crossroads hill moor tarn bridge strand lane tollgate yard quarry">
    <text>An old woman in a yellow oilskin comes by, pushing a bicycle hung with parcels. "Odgers, carrier. Nobody's sent anything for thirty years, but I like to keep the round open." She gets a proper look at you, and the bicycle nearly goes over.

      "Well," she says. "Well. You'll be from the Office. Read what's written up, dear, they were great ones for notices. And pick up anything small."</text>
  </event>
  <event id="odgers_2" chance="20%" requires="odgers_1" if="$built lt 7" image="art/events/odgers.svg"
         at="crossroads hill moor tarn bridge strand lane tollgate yard quarry">
    <text>Mrs Odgers is mending a puncture. "People think it was a war or a plague," she says. "It was only worry. Each of them thought of one sensible thing to do, and kept on doing it. Find what they're waiting for and do it in the middle of town, where they can all see. They're still in there, you know. They've just gone very still."</text>
  </event>
  <event id="odgers_3" chance="20%" requires="odgers_2" if="$built gte 1 and $built lt 7" image="art/events/odgers.svg"
         at="crossroads hill moor tarn bridge strand lane tollgate yard quarry">
    <text>"If it was me," says Mrs Odgers, ringing her bell at nothing, "I'd want the magnet from the schoolhouse, for the tarn. I'd want Tallow's oil can for my old wagon. And I'd go through the pockets at Rinse, since they never did."

      You ask why she has not done all this herself.

      "Tried. It has to come from the right person." She offers you a peppermint, already unwrapped, as one would for a child.</text>
  </event>
  <event id="odgers_4" chance="20%" requires="odgers_3" if="$built gte 2 and $built lt 7" image="art/events/odgers.svg"
         at="crossroads hill moor tarn bridge strand lane tollgate yard quarry">
    <text>Mrs Odgers falls in beside you. "Six years and more I drove that child round. Seven beds, seven toothbrushes. Happiest little article you ever saw. Knew the way over the sands from the pilot's chart, and had the maze by heart off a sampler. Then they said choose, and sat round smiling, every one of them dying to be picked." She sniffs. "I'd have hid the things myself."</text>
  </event>
  <event id="odgers_5" chance="20%" requires="odgers_4" if="$built gte 3 and $built lt 7" image="art/events/odgers.svg"
         at="crossroads hill moor tarn bridge strand lane tollgate yard quarry">
    <text>Mrs Odgers is looking at the west road. "I took a load of sacks to the capital that night. Never looked under them. It was a month before I thought, and I went back and asked at every door on that wharf, but the fever hospital had moved its children on." She straightens a parcel. "I write to the Office of Maps every year, asking them to send somebody. I describe who."</text>
  </event>
  <event id="odgers_6" chance="20%" requires="odgers_5" if="$built gte 4 and $built lt 7" image="art/events/odgers.svg"
         at="crossroads hill moor tarn bridge strand lane tollgate yard quarry">
    <text>"There was one hiding place I never found," says Mrs Odgers. "The child used to whistle at that waterfall and vanish, and turn up hours later on Table Hill, all over chalk. Said there was an answer put by, in a box, for when people were ready." She gets one foot on the pedal. "I'd look, before you sit down to any supper. Do your coat up."</text>
  </event>

  <event id="crake_1" chance="30%" if="$built lt 7" image="art/events/crake.svg"
         at="crossroads hill moor tarn bridge strand lane tollgate yard quarry">
    <text>A long man in a plum tailcoat is sticking a lot number on the view. "Crake," he says. "Aggregates. You'll be the signature. Do have a look round first, everybody likes to. Peal will make a lovely driveway."

      He sticks a number on your sleeve, peers at you, and takes it off again rather quickly.</text>
  </event>
  <event id="crake_2" chance="20%" requires="crake_1" if="$built lt 7" image="art/events/crake.svg"
         at="crossroads hill moor tarn bridge strand lane tollgate yard quarry">
    <text>Mr Crake is measuring something with a steel tape. "Still unsigned? And rummaging, I hear. I had understood that the Office employed grown-ups." The tape snaps home. "By all means wave bits of rubbish at the ruins. Try the sock. I should like to be there when you try the sock."</text>
  </event>
  <event id="crake_3" chance="20%" requires="crake_2" if="$built gte 1 and $built lt 7" image="art/events/crake.svg"
         at="crossroads hill moor tarn bridge strand lane tollgate yard quarry">
    <text>"I have lost eleven thousand tons of best hardcore," says Mr Crake, stepping out from behind nothing wider than a post. "It has people in it. It said good morning to me." He dabs his lip. "Beginner's luck. You will never get through the maze, at any rate. It takes a mind that knows what comes before a bee."</text>
  </event>
  <event id="crake_4" chance="20%" requires="crake_3" if="$built gte 2 and $built lt 7" image="art/events/crake.svg"
         at="crossroads hill moor tarn bridge strand lane tollgate yard quarry">
    <text>Mr Crake has his umbrella up, though it is not raining. "You think you are being kind. Get all seven on their feet and they will lay that table again, and ask the same question, and six of them will have to hear the answer. Have you thought of that? Gravel never asks anybody anything. It is what I like about it."</text>
  </event>
  <event id="crake_5" chance="20%" requires="crake_4" if="$built gte 3 and $built lt 7" image="art/events/crake.svg"
         at="crossroads hill moor tarn bridge strand lane tollgate yard quarry">
    <text>"The form had one line," says Mr Crake, without any greeting. "Address, singular. I was twenty-two. I had been Junior Registrar for nine days, and I sent it back because it was untidy." He picks at a lot number on his cuff. "I thought that if the place were flat I might stop seeing it. Your bootlace is undone. I hope you trip."</text>
  </event>
  <event id="crake_6" chance="20%" requires="crake_5" if="$built gte 4 and $built lt 7" image="art/events/crake.svg"
         at="crossroads hill moor tarn bridge strand lane tollgate yard quarry">
    <text>Mr Crake is peeling off his lot numbers, one at a time, and putting them in his hat. "I shall be ruined, of course. I expect someone will come along with a spoon." He does not look up. "If you should happen to meet that child, you might mention that there was room in the margin. I have measured it since. There was plenty of room."</text>
  </event>
</game>
