CREATE TABLE `balances` (
	`id` integer PRIMARY KEY NOT NULL,
	`holder_id` integer NOT NULL,
	`item_id` integer NOT NULL,
	`condition` text NOT NULL,
	`owner_id` integer,
	`quantity` integer NOT NULL,
	FOREIGN KEY (`holder_id`) REFERENCES `holders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`item_id`) REFERENCES `items`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "balances_positive" CHECK(quantity > 0)
);
--> statement-breakpoint
CREATE INDEX `balances_holder` ON `balances` (`holder_id`,`item_id`);--> statement-breakpoint
CREATE INDEX `balances_item` ON `balances` (`item_id`);--> statement-breakpoint
CREATE TABLE `characters` (
	`id` integer PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`folded` text NOT NULL,
	`role` text NOT NULL,
	`title` text NOT NULL,
	`strength` integer NOT NULL,
	`size` integer NOT NULL,
	`vehicle` text,
	`four_footed` integer NOT NULL,
	`great_bearer` integer NOT NULL,
	`stamina` integer,
	`dexterity` integer,
	`quickness` integer,
	`tough` integer NOT NULL,
	`abilities` text NOT NULL,
	`notes` text NOT NULL,
	`status` text DEFAULT 'active' NOT NULL
);
--> statement-breakpoint
CREATE INDEX `characters_folded` ON `characters` (`folded`);--> statement-breakpoint
CREATE TABLE `claims` (
	`id` integer PRIMARY KEY NOT NULL,
	`claimant` text NOT NULL,
	`item_id` integer NOT NULL,
	`holder_id` integer,
	`condition` text NOT NULL,
	`quantity` integer NOT NULL,
	FOREIGN KEY (`item_id`) REFERENCES `items`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`holder_id`) REFERENCES `holders`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `covenant` (
	`id` integer PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`date` integer NOT NULL,
	`weigh_packs` integer NOT NULL,
	`pack_food_days` integer,
	`house_rules` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `events` (
	`id` integer PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`summary` text NOT NULL,
	`note` text NOT NULL,
	`date` integer NOT NULL,
	`expedition_id` integer,
	`day` integer,
	`character_id` integer,
	FOREIGN KEY (`expedition_id`) REFERENCES `expeditions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `events_expedition` ON `events` (`expedition_id`);--> statement-breakpoint
CREATE INDEX `events_character` ON `events` (`character_id`);--> statement-breakpoint
CREATE INDEX `events_date` ON `events` (`date`);--> statement-breakpoint
CREATE TABLE `expeditions` (
	`id` integer PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`destination` text DEFAULT '' NOT NULL,
	`leader_id` integer,
	`date` integer NOT NULL,
	`days` integer NOT NULL,
	`food_days` integer,
	`wine` integer DEFAULT false NOT NULL,
	`water` integer DEFAULT false NOT NULL,
	`fodder` integer DEFAULT false NOT NULL,
	`notes` text DEFAULT '' NOT NULL,
	`status` text DEFAULT 'draft' NOT NULL,
	`days_passed` integer DEFAULT 0 NOT NULL,
	`previous` text,
	FOREIGN KEY (`leader_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `holders` (
	`id` integer PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`name` text,
	`character_id` integer,
	`archived` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `holders_place` ON `holders` (`character_id`,`kind`);--> statement-breakpoint
CREATE TABLE `items` (
	`id` integer PRIMARY KEY NOT NULL,
	`key` text,
	`name` text NOT NULL,
	`folded` text NOT NULL,
	`category` text NOT NULL,
	`weight` integer,
	`load` integer,
	`unwieldy` integer NOT NULL,
	`bulk` integer NOT NULL,
	`quality` text NOT NULL,
	`price_pence` real,
	`points` integer NOT NULL,
	`estimate` integer NOT NULL,
	`weapon` text,
	`protection` integer,
	`rating` integer,
	`ruleset` text NOT NULL,
	`bonus` text,
	`notes` text NOT NULL,
	`always_in_stock` integer DEFAULT false NOT NULL,
	`target` integer DEFAULT 0 NOT NULL,
	`kept_to` text,
	`archived` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `items_folded` ON `items` (`folded`);--> statement-breakpoint
CREATE INDEX `items_key` ON `items` (`key`);--> statement-breakpoint
CREATE TABLE `kit_lines` (
	`id` integer PRIMARY KEY NOT NULL,
	`kit_id` integer NOT NULL,
	`item_id` integer NOT NULL,
	`or_item_id` integer,
	`count` integer NOT NULL,
	`per_magus` integer NOT NULL,
	`spread` integer NOT NULL,
	FOREIGN KEY (`kit_id`) REFERENCES `kits`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`item_id`) REFERENCES `items`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`or_item_id`) REFERENCES `items`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `kits` (
	`id` integer PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`liber_gregis` text
);
--> statement-breakpoint
CREATE TABLE `loans` (
	`id` integer PRIMARY KEY NOT NULL,
	`expedition_id` integer NOT NULL,
	`holder_id` integer NOT NULL,
	`item_id` integer NOT NULL,
	`condition` text NOT NULL,
	`owner_id` integer,
	`quantity` integer NOT NULL,
	FOREIGN KEY (`expedition_id`) REFERENCES `expeditions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`holder_id`) REFERENCES `holders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`item_id`) REFERENCES `items`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `loans_expedition` ON `loans` (`expedition_id`);--> statement-breakpoint
CREATE TABLE `manifests` (
	`id` integer PRIMARY KEY NOT NULL,
	`manifest` text NOT NULL,
	`account` text,
	FOREIGN KEY (`id`) REFERENCES `expeditions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `members` (
	`id` integer PRIMARY KEY NOT NULL,
	`expedition_id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`takes_share` integer NOT NULL,
	`carries_pack` integer NOT NULL,
	`ceiling` integer,
	`load_first` integer NOT NULL,
	`leaves_arms` integer NOT NULL,
	`mount_id` integer,
	`cart_id` integer,
	`state` text NOT NULL,
	`packs_down` integer NOT NULL,
	`bearer_ids` text NOT NULL,
	`group` integer NOT NULL,
	`hungry_days` integer NOT NULL,
	`half_fed` integer NOT NULL,
	FOREIGN KEY (`expedition_id`) REFERENCES `expeditions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`mount_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`cart_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `members_once` ON `members` (`expedition_id`,`character_id`);--> statement-breakpoint
CREATE INDEX `members_character` ON `members` (`character_id`);--> statement-breakpoint
CREATE TABLE `moves` (
	`id` integer PRIMARY KEY NOT NULL,
	`event_id` integer NOT NULL,
	`item_id` integer NOT NULL,
	`condition` text NOT NULL,
	`owner_id` integer,
	`from_id` integer,
	`to_id` integer,
	`quantity` integer NOT NULL,
	FOREIGN KEY (`event_id`) REFERENCES `events`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`item_id`) REFERENCES `items`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`from_id`) REFERENCES `holders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`to_id`) REFERENCES `holders`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "moves_positive" CHECK(quantity > 0)
);
--> statement-breakpoint
CREATE INDEX `moves_event` ON `moves` (`event_id`);--> statement-breakpoint
CREATE INDEX `moves_item` ON `moves` (`item_id`,`event_id`);--> statement-breakpoint
CREATE INDEX `moves_from` ON `moves` (`from_id`,`event_id`);--> statement-breakpoint
CREATE INDEX `moves_to` ON `moves` (`to_id`,`event_id`);--> statement-breakpoint
CREATE INDEX `moves_owner` ON `moves` (`owner_id`,`event_id`);--> statement-breakpoint
CREATE TABLE `pins` (
	`id` integer PRIMARY KEY NOT NULL,
	`expedition_id` integer NOT NULL,
	`item_id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`quantity` integer NOT NULL,
	`worn` integer NOT NULL,
	FOREIGN KEY (`expedition_id`) REFERENCES `expeditions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`item_id`) REFERENCES `items`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "pins_positive" CHECK(quantity > 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `pins_once` ON `pins` (`expedition_id`,`item_id`,`character_id`);--> statement-breakpoint
CREATE TABLE `thing_orders` (
	`id` integer PRIMARY KEY NOT NULL,
	`expedition_id` integer NOT NULL,
	`item_id` integer NOT NULL,
	`cargo` integer DEFAULT 0 NOT NULL,
	`stays_home` integer DEFAULT false NOT NULL,
	`only` text,
	`spread` integer,
	FOREIGN KEY (`expedition_id`) REFERENCES `expeditions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`item_id`) REFERENCES `items`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `thing_orders_once` ON `thing_orders` (`expedition_id`,`item_id`);